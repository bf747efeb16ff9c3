import { ESC } from './style.ts';

const OPENING = `${ESC}[M`;
const REPORT = new RegExp(`${ESC}\\[M(.)(.)(.)`, 'gs');
const UNFINISHED = new RegExp(`${ESC}\\[(M.{0,2})?$`, 's');

/** Each number is one byte, with 32 added. A place past column or row 223 has no byte, and comes as 0. */
function toSgr(_: string, ...bytes: string[]): string {
  const [button, column, row] = bytes.slice(0, 3).map((byte) => byte.charCodeAt(0) - 32);
  return column > 0 && row > 0 ? `${ESC}[<${button};${column};${row}M` : '';
}

/**
 * A terminal without mouse mode 1006 reports a click as `ESC [ M` and three raw bytes, which would pass for keys and are
 * not UTF-8. The function returned takes the input chunk by chunk, and rewrites such reports in the form of mode 1006.
 */
export function createClickTranslator(): (chunk: Buffer) => Buffer {
  let held = '';
  return (chunk) => {
    const text = held + chunk.toString('latin1');
    const translated = text.includes(OPENING) ? text.replace(REPORT, toSgr) : text;
    held = UNFINISHED.exec(translated)?.[0] ?? '';
    return Buffer.from(translated.slice(0, translated.length - held.length), 'latin1');
  };
}
