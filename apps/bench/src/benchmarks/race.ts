import { parseArgs } from 'node:util';
import { sharedFile } from '../paths.ts';
import { moveTimes } from '../race/move-times.ts';
import { wholeNumber } from '../race/options.ts';
import { againstChaser, exactPlay, ladder, lookAhead, preparing } from '../race/strength.ts';

const PUBLIC_MAZES = ['maze-duel-map1.txt', 'diamond-hunt-map2.txt', 'diamond-chase-map2.txt', 'arena.map'];

const PARTS = ['moves', 'exact', 'preparing', 'look-ahead', 'chaser', 'ladder'];

/** Positionals choose among the parts. `--full` takes more and larger mazes, and `--maze` takes others. */
export async function run(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      full: { type: 'boolean', default: false },
      maze: { type: 'string', multiple: true },
      'jump-chance': { type: 'string', multiple: true },
      starts: { type: 'string' },
      stones: { type: 'string' },
    },
  });
  const unknown = positionals.find((part) => !PARTS.includes(part));
  if (unknown) throw new Error(`${unknown} is not one of ${PARTS.join(', ')}`);
  const wants = (part: string): boolean => positionals.length === 0 || positionals.includes(part);
  const mazes = (usual: string[], more: string[]): string[] =>
    values.maze ?? (values.full ? usual.concat(more) : usual);
  const chances = (...usual: number[]): number[] => values['jump-chance']?.map(Number) ?? usual;
  const starts = wholeNumber('starts', values.starts ?? (values.full ? '10000' : '1500'), 2);
  const stones = wholeNumber('stones', values.stones ?? '1', 1);

  // First, while the peak memory is still its own.
  if (wants('moves')) await moveTimes(stones);
  if (wants('exact'))
    await exactPlay(mazes(['11x15+6'], ['hall:8x9', '15x21+11']), chances(0, 0.001, 0.05, 0.3, 1), stones);
  if (wants('preparing')) await preparing(mazes(['15x21+11'], ['hall:10x15', '15x21+0']), chances(0.05, 1), stones);
  if (wants('look-ahead')) await lookAhead(mazes(['9x13+4'], ['13x17+8', 'hall:8x9']), chances(0.05, 0.1), stones);
  if (wants('chaser')) {
    const files = values.full ? PUBLIC_MAZES.flatMap((file) => sharedFile(`data/files/mazes/${file}`) ?? []) : [];
    const more = ['21x37+45', '31x59+130', '21x41+0', 'hall:20x20', ...files];
    await againstChaser(mazes(['21x35+90'], more), chances(0.1), stones, starts);
  }
  if (wants('ladder')) {
    const names = mazes(['courtyard'], ['three-rings', 'four-rooms', 'pillared-hall', 'old-town']);
    await ladder(names, chances(0.05)[0], values.stones ? stones : 5, starts);
  }
}
