import type { ReadStream } from 'node:tty';
import { render } from 'ink';
import { Component, type ReactNode, useSyncExternalStore } from 'react';
import type { Launch } from '../launch/launch.ts';
import type { Frontend, Services } from '../launch/start.ts';
import { PainterContext } from '../parts/region.tsx';
import { type Input, readInput } from '../terminal/input.ts';
import { createPainter } from '../terminal/painter.ts';
import { takeTerminal } from '../terminal/terminal.ts';
import { startGame } from './game/game.tsx';
import { Shell } from './shell.ts';

function TopScreen({ shell }: { shell: Shell }): ReactNode {
  useSyncExternalStore(shell.subscribe, shell.version);
  return shell.top?.render();
}

/** Ink's own boundary would draw a stack trace on the alternate screen, and leave the game unsaved. */
class Boundary extends Component<{ shell: Shell }, { failed: boolean }> {
  state = { failed: false };

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true };
  }

  componentDidCatch(error: Error): void {
    this.props.shell.fail(error);
  }

  render(): ReactNode {
    return this.state.failed ? null : <TopScreen shell={this.props.shell} />;
  }
}

export async function open(
  launch: Launch | null,
  services: Services,
  keyboard: ReadStream,
  theme: string | undefined,
): Promise<Frontend> {
  const shell = new Shell(services, theme);
  if (launch) await startGame(shell, launch);
  else shell.push((await import('./menu/home.tsx')).homeMenu(shell));

  const painter = createPainter();
  function redraw(): void {
    painter.reset();
    shell.changed();
  }
  const terminal = takeTerminal(keyboard, redraw);
  // In debug mode Ink hands over each whole frame at once: no throttle, and no waiting for the exit when CI is set.
  const ink = render(
    <PainterContext value={painter}>
      <Boundary shell={shell} />
    </PainterContext>,
    { stdout: painter.frames, debug: true, patchConsole: false, exitOnCtrlC: false, isScreenReaderEnabled: false },
  );
  process.stdout.on('resize', redraw);

  function handle(input: Input): void | Promise<void> {
    if (input.kind === 'click') return painter.click(input.x, input.y);
    if (input.kind === 'paste') return shell.top?.paste?.(input.text);
    if (input.kind === 'wheel') return shell.top?.wheel?.(input.step);
    if (input.key === 'Ctrl+c') return shell.quit();
    if (input.key === 'Ctrl+z') return terminal.suspend();
    return input.key === 'Ctrl+l' ? redraw() : shell.top?.key(input.key);
  }
  readInput(keyboard, (input) => {
    shell.perform(() => handle(input));
    // Ctrl+C takes its turn behind earlier moves, but not behind a file that never ends.
    if (input.kind === 'key' && input.key === 'Ctrl+c') setTimeout(() => shell.quit(), 2000).unref();
  });
  keyboard.on('end', () => shell.quit());

  return {
    done: shell.done,
    async close() {
      painter.stop();
      try {
        ink.unmount();
      } catch {
        // Ink draws once more as it unmounts. A fault in drawing is what ended the game, and is reported after the save.
      }
      terminal.restore();
      while (shell.top) shell.pop();
      for (const about of ['share', 'totals'] as const) {
        if (shell.farewell.has(about)) console.log(shell.farewell.get(about));
      }
      await shell.saved();
      if (services.progress.warning) console.error(services.progress.warning);
    },
  };
}
