import { basename } from 'node:path';
import { parseArgs } from 'node:util';
import { cellsOf, findMaze } from '../race/mazes.ts';
import { wholeNumber } from '../race/options.ts';
import { printTable } from '../report.ts';
import { enter } from '../tournament/entrants.ts';
import { describeScore, playTournament } from '../tournament/tournament.ts';

export async function run(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      maze: { type: 'string', multiple: true, default: ['courtyard'] },
      'jump-chance': { type: 'string', default: '0.1' },
      starts: { type: 'string', default: '10000' },
      seed: { type: 'string', default: '1' },
    },
  });
  if (positionals.length > 2) throw new Error('a tournament has two strategies');
  const [first = 'master', second = 'chaser'] = positionals;
  const jumpChance = Number(values['jump-chance']);
  const terms = {
    jumpChance,
    starts: wholeNumber('starts', values.starts, 2),
    seed: wholeNumber('seed', values.seed, 0),
  };
  const rows = [];
  for (const [name, maze] of values.maze.map((each) => [basename(each), findMaze(each)] as const)) {
    const standing = playTournament(await enter(first, maze, jumpChance), await enter(second, maze, jumpChance), {
      ...terms,
      maze,
    });
    const { wins, draws, losses, unfinished } = standing;
    rows.push([name, cellsOf(maze), wins, draws, losses, describeScore(standing)]);
    if (unfinished > 0)
      console.log(`${name}: ${unfinished} races were called off for their length, and count as draws`);
  }
  console.log(
    `${first} against ${second}: ${terms.starts} starts, each from both sides, at jump chance ${jumpChance}\n`,
  );
  printTable(['maze', 'cells', 'wins', 'draws', 'losses', 'score, with 95% interval'], rows);
}
