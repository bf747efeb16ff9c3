import { ESC } from './style.ts';

const REPORT = new RegExp(`${ESC}\\[M(.)(.)(.)`, 'gs');
const UNFINISHED = new RegExp(`${ESC}(\\[(M.{0,2})?)?$`, 's');

/** Each number is one byte, with 32 added. A place past column or row 223 has no byte, and comes as 0. */
function toSgr(_: string, ...bytes: string[]): string {
  const numbers = bytes.slice(0, 3).map((byte) => Math.max(0, byte.charCodeAt(0) - 32));
  return `${ESC}[<${numbers.join(';')}M`;
}

/**
 * A terminal without mouse mode 1006 reports a click as `ESC [ M` and three raw bytes, which would pass for keys and are
 * not UTF-8. The function returned takes the input chunk by chunk, and rewrites such reports in the form of mode 1006.
 */
export function createClickTranslator(): (chunk: Buffer) => Buffer {
  /** What may be the start of a report. Its Escape has been passed on already, since that may be the key. */
  let held = '';
  return (chunk) => {
    const text = (held + chunk.toString('latin1')).replace(REPORT, toSgr);
    const from = held ? 1 : 0;
    held = UNFINISHED.exec(text)?.[0] ?? '';
    return Buffer.from(text.slice(from, text.length - held.slice(1).length), 'latin1');
  };
}
