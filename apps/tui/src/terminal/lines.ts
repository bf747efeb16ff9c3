import { createInterface } from 'node:readline';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { Refusal } from '../cli/refusal.ts';

const MAX_LINE_BYTES = 2 ** 20;

/** The function returned gives the next line of `input`, or undefined at its end. */
export function lineReader(input: NodeJS.ReadStream): () => Promise<string | undefined> {
  if (input.readableEnded) return async () => undefined;
  // Readline alone would keep a line that never ends until memory does.
  let unended = 0;
  input.on('data', (chunk: Buffer) => {
    unended = chunk.includes('\n') ? 0 : unended + chunk.length;
    if (unended > MAX_LINE_BYTES) input.destroy(new Refusal('a line of input is over the limit of 1 MB'));
  });
  // Asked for at once: lines that arrive before there is an iterator are lost.
  const lines = createInterface({ input, terminal: false })[Symbol.asyncIterator]();
  return async () => {
    const { value } = await lines.next();
    // A pipe may always have a line ready. Signals, timers and a closed output would then never be heard.
    await nextTurn();
    return value;
  };
}
