import { openSync } from 'node:fs';
import { ReadStream } from 'node:tty';

/** The path and flags that open the terminal itself. Windows sets raw mode only on a console that may be written too. */
export function terminalDevice(platform: string = process.platform): [path: string, flags: string] {
  return platform === 'win32' ? ['\\\\.\\CONIN$', 'r+'] : ['/dev/tty', 'r'];
}

/** Where a level came down a pipe to its end, the keys come from the terminal itself. */
export function keyboard(): NodeJS.ReadStream {
  if (!process.stdin.readableEnded || !process.stdout.isTTY) return process.stdin;
  return new ReadStream(openSync(...terminalDevice()));
}
