import type { View } from '../../../play/view.ts';
import { type Effort, isOwn, recordsAmong, recordsInWords, type Solution } from '../book/records.ts';

/** The rows beside the board. A label comes twice where the fewest moves and the fewest pushes are two solutions. */
export function recordRows(par: readonly Effort[], solutions: readonly Solution[]): View['records'] {
  const from = (wanted: Solution['source']): Solution[] => solutions.filter(({ source }) => source === wanted);
  const groups = {
    Par: par,
    Best: solutions.filter(isOwn),
    'With hints': from('hinted'),
    Pasted: from('pasted'),
    Optimised: from('optimised'),
  };
  return Object.entries(groups).flatMap(([label, efforts]) => {
    const records = recordsAmong<Effort>(efforts);
    return records ? recordsInWords(records).map((value) => ({ label, value })) : [];
  });
}

/** For the end of a game, where the player's two records are two solutions. */
export function ownRecordLines(solutions: readonly Solution[]): string[] {
  const records = recordsAmong(solutions.filter(isOwn));
  const words = records ? recordsInWords(records) : [];
  return words.length < 2 ? [] : [`Your best: ${words.map((each) => each.replace(', ', ' with ')).join(', and ')}.`];
}
