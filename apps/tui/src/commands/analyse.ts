import type { Command } from 'commander';
import { levelRange, seconds } from '../cli/flags.ts';
import type { AnalyseFlags } from './analyse-levels.ts';

const secondsOrNone = (text: string): number => (/^0*\.?0+$/.test(text) ? 0 : seconds(text));

export function addAnalyseCommand(program: Command): void {
  program
    .command('analyse <file...>')
    .alias('analyze')
    .description("report each Sokoban level's best counts, difficulty, spare floor and duplicates")
    .option('--level <N|A-B>', 'one level or a range, in each file (default: all)', levelRange)
    .option('--time <S>', 'seconds for each level; 0 only looks for duplicates', secondsOrNone, 10)
    .option('--json', 'one JSON object for each level')
    .action(async (paths: string[], flags: AnalyseFlags) => (await import('./analyse-levels.ts')).run(paths, flags));
}
