import { campaign } from '@gridwise/levels/shipped';

/** The campaign's boards over and over, each with a title of its own. */
export function ordinaryLevels(count: number): string {
  const { levels } = campaign();
  const boardAt = (index: number): string => levels[index % levels.length].rows.map((row) => row || '-').join('\n');
  return Array.from({ length: count }, (_, index) => `; Level ${index + 1}\n\n${boardAt(index)}\n\n`).join('');
}

const SMALL = '#####\n#@$.#\n#####\n\n';

/** The piece, repeated up to just under the limit of a file. */
function fill(piece: string): string {
  return piece.repeat(Math.floor(16_700_000 / piece.length));
}

/** Input past each of the limits, in the shapes that cost a reader most. */
export const HOSTILE: Readonly<Record<string, () => string>> = {
  '40 MB of levels': () => SMALL.repeat(2_100_000),
  '880,000 levels': () => fill(SMALL),
  'run length for a petabyte': () => '99999(99999(99999#))|#@$.#|5#',
  'run length for 100 GB, over many levels': () => '1000(999#@|)\n\n'.repeat(100_000),
  'run length for 100 GB of moves': () => SMALL + '9999999r\n\n'.repeat(10_000),
  '5 million move lists': () => SMALL + fill('r\n\n'),
  'groups 8 million deep': () => `${'('.repeat(8e6)}#${')'.repeat(8e6)}|#@$.#|5#`,
  'one row of 16 MB': () => `${SMALL.trim()}\n${fill('#')}`,
  '8 million rows': () => SMALL.trim() + fill('\n#'),
  'short rows that pad to 5 billion cells': () => fill(`${'#'.repeat(1023)}@\n${'#\n'.repeat(1023)}\n`),
  'XML 5 million deep': () => `<SokobanLevels>${fill('<a>')}`,
  '2 million XML levels': () => `<SokobanLevels><LevelCollection>${fill('<Level/>')}</LevelCollection></SokobanLevels>`,
  'a numeric map of 4 million rows': () => fill('151\n'),
  'a maze of 4 million rows': () => fill('*.*\n'),
};
