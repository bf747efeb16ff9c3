import { DIFFICULTIES, MAX_STARTS, RIVAL_NAMES, whyBadSize } from '@gridwise/core/frontend';
import { type Command, Option } from 'commander';
import { THEME_NAMES } from '../board/themes.ts';
import { choice, probability, seed, size, wholeNumber } from '../cli/flags.ts';
import type { FifteenFlags, RaceFlags, SokobanFlags } from '../launch/from-flags.ts';
import type { Launch } from '../launch/launch.ts';
import type { StartFlags } from '../launch/start.ts';

type Launchers = typeof import('../launch/from-flags.ts');

/** Loads the games only when one is played, so that the other commands start without them. */
async function play(flags: StartFlags, launch: (launchers: Launchers) => Promise<Launch | null>): Promise<void> {
  const [launchers, { start }] = await Promise.all([import('../launch/from-flags.ts'), import('../launch/start.ts')]);
  await start(await launch(launchers), flags);
}

function playable(program: Command, usage: string, description: string): Command {
  return program
    .command(usage)
    .description(description)
    .option('--theme <name>', `the look of the board: ${THEME_NAMES.join(', ')}`, choice(THEME_NAMES))
    .option('--plain', 'play line by line, for pipes and screen readers');
}

function daily(...conflicts: string[]): Option {
  return new Option('--daily', "today's puzzle, the same for everyone").conflicts(conflicts);
}

/** Refuses flags that choose a board of their own beside a file, and `--watch` without a file on disk. */
function checkFile(command: Command, file: string | undefined, ...rivals: string[]): void {
  const flags = command.opts();
  const rival = rivals.find((name) => flags[name]);
  if (file !== undefined && rival) command.error(`error: option '--${rival}' cannot be used with a file`);
  if (flags.watch && (file === undefined || file === '-')) command.error("error: option '--watch' needs a file");
}

export function addPlayCommands(program: Command): void {
  program.action(() => play({}, async () => null));

  playable(program, 'fifteen', 'play the Fifteen puzzle')
    .option('--size <N|RxC>', 'the frame, from 2x2 to 10x10 (default: 4)', size(whyBadSize))
    .option('--shuffle <kind>', 'classic or uniform (default: classic)', choice(['classic', 'uniform']))
    .option('--seed <N>', 'start anew; the same seed gives the same game', seed)
    .addOption(new Option('--board <tiles>', 'start from these tiles, as in "1 2 3/4 0 6/7 5 8"').conflicts('size'))
    .addOption(daily('size', 'shuffle', 'seed', 'board'))
    .action((flags: FifteenFlags & StartFlags) => play(flags, async ({ fifteenLaunch }) => fifteenLaunch(flags)));

  playable(program, 'race [maze]', 'race through a maze: a file, or the name of a shipped one')
    .option('--seed <N>', 'start anew; the same seed gives the same game', seed)
    .option('--jump-chance <P>', 'how likely the stone is to jump in a round (default: 0.05)', probability)
    .option('--rival <name>', `${RIVAL_NAMES.join(', ')} or human (default: master)`, choice([...RIVAL_NAMES, 'human']))
    .option('--match [N]', 'play N starts, each from both sides (default: 3)', wholeNumber(1, MAX_STARTS))
    .option('--random', 'a new random maze')
    .option('--watch', 'reload the maze whenever it is saved')
    .addOption(daily('seed', 'jumpChance', 'rival', 'match', 'random'))
    .action((maze: string | undefined, flags: RaceFlags & StartFlags, command: Command) => {
      checkFile(command, maze, 'daily', 'random');
      return play(flags, ({ raceLaunch }) => raceLaunch(maze, flags));
    });

  playable(program, 'sokoban [file]', 'play Sokoban: the campaign, or the levels in a file')
    .option('--level <N>', 'the level to start at (default: the last one played)', wholeNumber(1))
    .addOption(
      new Option('--endless [difficulty]', `new levels without end: ${DIFFICULTIES.join(', ')}`)
        .preset('medium')
        .argParser(choice(DIFFICULTIES))
        .conflicts('level'),
    )
    .option('--watch', 'reload the file whenever it is saved')
    .addOption(daily('level', 'endless'))
    .action((file: string | undefined, flags: SokobanFlags & StartFlags, command: Command) => {
      checkFile(command, file, 'daily', 'endless');
      return play(flags, ({ sokobanLaunch }) => sokobanLaunch(file, flags));
    });

  playable(program, 'replay <code|file>', 'watch a shared or saved game').action((source: string, flags: StartFlags) =>
    play(flags, ({ replayLaunch }) => replayLaunch(source)),
  );

  program
    .command('export [file]')
    .description('write all your progress to a file, or to standard output')
    .action(async (file?: string) => (await import('../saves/transfer.ts')).exportProgress(file));

  program
    .command('import <file>')
    .description('merge exported progress into yours')
    .action(async (file: string) => console.log(await (await import('../saves/transfer.ts')).importProgress(file)));
}
