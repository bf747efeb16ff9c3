import { capitalised } from '@gridwise/core/frontend';
import { type Format, type Legend, parseLegend } from '@gridwise/levels';
import { CELL_NAMES } from '@gridwise/levels/frontend';
import { type Command, InvalidArgumentError } from 'commander';
import { choice, wholeNumber } from '../cli/flags.ts';
import type { ConvertFlags } from './convert.ts';
import type { VerifyFlags } from './verify.ts';

const FORMATS: readonly Format[] = ['xsb', 'sok', 'slc', 'numeric', 'maze'];

function legend(text: string, earlier?: Legend): Legend {
  const parsed = parseLegend(text);
  if (!parsed.ok) throw new InvalidArgumentError(`${capitalised(parsed.error)}.`);
  return { ...earlier, ...parsed.value };
}

export function addFileCommands(program: Command): void {
  program
    .command('check <file...>')
    .description('say what each level file or maze holds, and what is wrong with it')
    .option('--json', 'one JSON object for each file')
    .action(async (paths: string[], flags: { json?: boolean }) => (await import('./check.ts')).check(paths, flags));

  program
    .command('convert <file>')
    .description('write a file in another format, on standard output')
    .requiredOption('--to <format>', FORMATS.join(', '), choice(FORMATS))
    .option('--legend <NAME=CHAR,...>', `what the file's characters or numbers mean: ${CELL_NAMES.join(', ')}`, legend)
    .action(async (path: string, flags: ConvertFlags) => (await import('./convert.ts')).convert(path, flags));

  program
    .command('verify')
    .description('replay a Sokoban solution')
    .argument('<file>', 'the levels')
    .argument('<lurd...>', 'the moves, with run length if you like; - reads them from standard input')
    .option('--level <N>', 'the level', wholeNumber(1), 1)
    .option('--json', 'the verdict as JSON')
    .action(async (path: string, words: string[], flags: VerifyFlags, command: Command) => {
      const lurd = words.join(' ');
      if (path === '-' && lurd === '-') command.error("error: standard input can't be both the file and the moves");
      await (await import('./verify.ts')).verify(path, lurd, flags);
    });
}
