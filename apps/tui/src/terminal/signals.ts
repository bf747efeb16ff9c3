import { closeSync } from 'node:fs';
import { isatty } from 'node:tty';

const SIGNALS = { SIGHUP: 1, SIGINT: 2, SIGQUIT: 3, SIGTERM: 15 } as const;

/** As it ends, Node restores the modes of its terminal, and aborts if the window is gone. It skips a closed stream. */
export function outliveTerminal(): void {
  const terminals = [0, 1, 2].filter(isatty);
  process.on('exit', () => {
    for (const fd of terminals) if (!isatty(fd)) closeSync(fd);
  });
}

/** Resolves to the exit status. Until the process ends, no signal or fault cuts the last save short. */
export function interruption(): Promise<number> {
  return new Promise((resolve, reject) => {
    for (const [signal, number] of Object.entries(SIGNALS)) process.on(signal, () => resolve(128 + number));
    process.removeAllListeners('uncaughtException').on('uncaughtException', (error: NodeJS.ErrnoException) => {
      // A closed pipe or window.
      if (error.code === 'EPIPE' || error.code === 'EIO') resolve(0);
      else reject(error);
    });
  });
}

/**
 * Calls `around` at a signal to suspend. Its `sleep` returns once the process is continued. The function returned does
 * the same for Ctrl+Z as a key, which in raw mode sends no signal.
 */
export function listenForSuspend(around: (sleep: () => void) => Promise<void>): () => Promise<void> {
  if (process.platform === 'win32') return async () => {};

  function suspend(target: number): Promise<void> {
    return around(() => {
      process.off('SIGTSTP', onSignal);
      process.kill(target, 'SIGTSTP');
      process.on('SIGTSTP', onSignal);
    });
  }

  function onSignal(): void {
    void suspend(process.pid);
  }

  process.on('SIGTSTP', onSignal);
  // The whole process group stops, or a wrapper such as `npm start` would keep the shell waiting.
  return () => suspend(0);
}
