import { MAX_FILE_BYTES } from '@gridwise/levels/frontend';
import { Refusal } from './refusal.ts';

/**
 * The lines of standard input that are not blank, in batches as they arrive. Unlike `readline`, it gives up on a line
 * that never ends.
 */
export async function* inputLines(): AsyncGenerator<string[]> {
  let rest = '';
  const filled = (lines: string[]): string[] => lines.map((line) => line.trim()).filter(Boolean);
  for await (const chunk of process.stdin.setEncoding('utf8')) {
    const lines: string[] = chunk.split(/[\r\n]/);
    lines[0] = rest + lines[0];
    rest = lines.pop() ?? '';
    if (rest.length > MAX_FILE_BYTES) throw new Refusal('-: a line is over the limit of 16 MB');
    yield filled(lines);
  }
  yield filled([rest]);
}
