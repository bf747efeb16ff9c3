import { writeSync } from 'node:fs';
import type { ReadStream } from 'node:tty';
import { listenForSuspend } from './signals.ts';
import { ESC, RESET } from './style.ts';

/** The alternate screen, mouse buttons in SGR form, and bracketed paste. */
const MODES_ON = [1049, 1000, 1006, 2004];
/** The cursor, and wrapping at the right edge, which would scroll a frame that fills the window. */
const MODES_OFF = [25, 7];

/** Reports of every movement of the mouse. */
const MOTION = 1003;

function modes(numbers: readonly number[], state: 'h' | 'l'): string {
  return numbers.map((number) => `${ESC}[?${number}${state}`).join('');
}

export interface Terminal {
  restore(): void;
  reportMotion(isWanted: boolean): void;
  /** What Ctrl+Z does in a shell. */
  suspend(): Promise<void>;
}

/**
 * Takes the terminal over until `restore` or the end of the process.
 * `save` comes before a suspension, and `onReturn` draws everything again after it.
 */
export function takeTerminal(keyboard: ReadStream, onReturn: () => void, save: () => Promise<void>): Terminal {
  let isTaken = false;
  let on = MODES_ON;

  function take(): void {
    isTaken = true;
    keyboard.setRawMode(true);
    process.stdout.write(modes(on, 'h') + modes(MODES_OFF, 'l'));
  }

  function restore(): void {
    if (!isTaken) return;
    isTaken = false;
    try {
      writeSync(process.stdout.fd, RESET + modes(MODES_OFF, 'h') + modes(on.toReversed(), 'l'));
      keyboard.setRawMode(false);
    } catch {
      // The window was closed, and there is nothing left to restore.
    }
  }

  /** A terminal has one mouse mode at a time, so turning motion off turns clicks off too. */
  function reportMotion(isWanted: boolean): void {
    if (isWanted === on.includes(MOTION)) return;
    on = isWanted ? [...MODES_ON, MOTION] : MODES_ON;
    if (isTaken) process.stdout.write(isWanted ? modes([MOTION], 'h') : modes([MOTION], 'l') + modes([1000], 'h'));
  }

  take();
  process.on('exit', restore);
  const suspend = listenForSuspend(async (sleep) => {
    await save();
    if (!isTaken) return;
    restore();
    sleep();
    take();
    onReturn();
  });
  return { restore, reportMotion, suspend };
}

/** OSC 52. A terminal that doesn't know it ignores it. */
export function copyToClipboard(text: string): void {
  process.stdout.write(`${ESC}]52;c;${Buffer.from(text).toString('base64')}\u0007`);
}
