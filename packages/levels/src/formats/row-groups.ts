import { HOPELESS_LINES, TOO_WIDE } from '../limits.ts';
import { Abort } from '../problem.ts';
import type { Source, Span } from '../source.ts';

export interface RowGroups<Row> {
  /** Notes code or text between two rows. */
  pass(code: string): void;
  add(row: Row): void;
  end(): void;
}

const MAX_JOINT = 60;

/**
 * Gathers the rows of a source file or a table into boards, whatever the language. The rows of one board are joined
 * alike, be it by `],[` or by `); add(`, and another joint starts another board. `onGroup` also gets the joint above.
 */
export function groupRows<Row extends Span>(
  source: Source,
  onGroup: (rows: Row[], jointAbove: string) => void,
): RowGroups<Row> {
  let rows: Row[] = [];
  let [joint, usual, above] = ['', '', ''];

  function end(): void {
    if (rows.length > 0) onGroup(rows, above);
    rows = [];
  }

  return {
    pass(code) {
      if (joint.length < MAX_JOINT)
        joint += code
          .trim()
          .slice(0, MAX_JOINT)
          .replace(/[\s\d,;]+/g, '');
    },
    add(row) {
      if (rows.length === 2 && joint !== usual) {
        // The first of the two was a stray, such as a size or a name.
        onGroup(rows.splice(0, 1), above);
        above = usual;
      } else if (rows.length > 2 && joint !== usual) end();
      if (rows.length === 0) above = joint;
      if (rows.push(row) > HOPELESS_LINES) throw new Abort(TOO_WIDE, source.at(rows[0].start));
      usual = joint;
      joint = '';
    },
    end,
  };
}
