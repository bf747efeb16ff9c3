import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { type SokobanLevel, verifySolution } from '@gridwise/core';
import { optimiseSokoban, solveSokoban } from '@gridwise/core/solve/sokoban';
import { cpuBudget } from '../cpu-clock.ts';
import { printTable } from '../report.ts';
import { type Counts, type Measure, optimiseWithPeer } from '../sokoban/peer-optimiser.ts';
import { readSet } from '../sokoban/sets.ts';

const SETS = 'xsokoban,sasquatch-1,grigr-2001,sasquatch-8,sasquatch-11,sokhard,sasquatch-2';

interface Start {
  readonly name: string;
  readonly level: SokobanLevel;
  readonly solution: string;
}

/** Gives the value that a file has under a key, or else works it out and adds it to the file. */
type Recall = <Value>(key: string, make: () => Promise<Value>) => Promise<Value>;

function openRecord(path: string | undefined): Recall {
  const known = path && existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : {};
  return async (key, make) => {
    if (key in known) return known[key];
    known[key] = await make();
    if (path) writeFileSync(path, JSON.stringify(known));
    return known[key];
  };
}

/** Cuts a set into `count` equal parts, and takes from each the first level that the solver solves in a second. */
async function chooseStarts(setName: string, count: number, recall: Recall): Promise<Start[]> {
  const levels = readSet(setName)?.levels ?? [];
  const starts: Start[] = [];
  for (const [at, { number, level }] of levels.entries()) {
    if (at * count < starts.length * levels.length) continue;
    const name = `${setName} ${number}`;
    const answer = await recall(name, () => solveSokoban(level, { ...cpuBudget(1), quick: true }));
    if (answer.status === 'solved') starts.push({ name, level, solution: answer.solution });
  }
  return starts;
}

/** Both totals, with the one that was minimised first. */
function totals(results: readonly Counts[], measure: Measure): string {
  const sum = (key: Measure): number => results.reduce((total, result) => total + result[key], 0);
  return `${sum(measure)} / ${sum(measure === 'moves' ? 'pushes' : 'moves')}`;
}

export async function run(args: string[]): Promise<void> {
  const { values } = parseArgs({
    args,
    options: {
      sets: { type: 'string', default: SETS },
      each: { type: 'string', default: '10' },
      seconds: { type: 'string', default: '0.1' },
      peer: { type: 'string' },
      'peer-seconds': { type: 'string' },
      record: { type: 'string' },
    },
  });
  const recall = openRecord(values.record);
  const starts: Start[] = [];
  for (const set of values.sets.split(',')) starts.push(...(await chooseStarts(set, Number(values.each), recall)));
  const before = starts.map(({ level, solution }) => verifySolution(level, solution));
  const rows: (string | number)[][] = [];
  for (const measure of ['pushes', 'moves'] as const) {
    for (const limit of values.seconds.split(',').map(Number)) {
      const peerLimit = Number(values['peer-seconds'] ?? limit);
      const ours: Counts[] = [];
      const theirs: (Counts & { seconds: number })[] = [];
      for (const start of starts) {
        const { name } = start;
        const { peer } = values;
        const answer = await optimiseSokoban(start, { ...cpuBudget(limit), for: measure });
        if (answer.status === 'invalid') throw new Error(`${name}: ${answer.reason}`);
        ours.push(answer);
        const key = `${name} ${measure} ${peerLimit}`;
        if (peer) theirs.push(await recall(key, () => optimiseWithPeer(peer, start, measure, peerLimit)));
      }
      const leads = theirs.map((result, at) => Math.sign(result[measure] - ours[at][measure]));
      const tally = [1, 0, -1].map((sign) => leads.filter((lead) => lead === sign).length).join(', ');
      const spent = theirs.reduce((sum, { seconds }) => sum + seconds, 0) / theirs.length;
      const comparison = values.peer ? [totals(theirs, measure), spent.toFixed(1), tally] : ['', '', ''];
      rows.push([measure, limit, totals(before, measure), totals(ours, measure), ...comparison]);
    }
  }
  printTable(['for', 'CPU s', 'before', 'gridwise', 'peer', 'its mean s', 'won, tied, lost'], rows);
  console.log(`Totals over ${starts.length} levels: first the count that was minimised, then the other.`);
}
