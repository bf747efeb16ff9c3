import { DIFFICULTIES, LEVEL_STYLES, readStyle } from '@gridwise/core/frontend';
import type { Command } from 'commander';
import { choice, parser, seed, size, wholeNumber } from '../cli/flags.ts';
import type { MazeFlags, SokobanFlags } from './generate-levels.ts';

/** As many as a file may hold. */
const MAX_COUNT = 100_000;

const SEED_HELP = 'the same seed gives the same result (default: a random one)';

export function addGenerateCommands(program: Command): void {
  const generate = program.command('generate').description('make a new maze, or new Sokoban levels');

  generate
    .command('maze')
    .description('write a new maze on standard output')
    .option('--size <RxC>', 'rows and columns, walls included (default: 17x31)', size())
    .option('--loops <N>', 'how many loops (default: a sixth of the most that fit)', wholeNumber(0))
    .option('--seed <N>', SEED_HELP, seed)
    .action(async (flags: MazeFlags, command: Command) => (await import('./generate-levels.ts')).maze(flags, command));

  generate
    .command('sokoban')
    .description('write new solvable levels on standard output, as XSB')
    .option('--style <name>', LEVEL_STYLES.join(', '), parser(readStyle), 'classic')
    .option('--difficulty <name>', DIFFICULTIES.join(', '), choice(DIFFICULTIES), 'medium')
    .option('--boxes <N>', 'boxes in each level (default: by style and difficulty)', wholeNumber(1))
    .option('--count <N>', 'how many levels', wholeNumber(1, MAX_COUNT), 1)
    .option('--seed <N>', SEED_HELP, seed)
    .action(async (flags: SokobanFlags, command: Command) =>
      (await import('./generate-levels.ts')).sokoban(flags, command),
    );
}
