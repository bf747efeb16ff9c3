import { cellOf, frameSize } from '../../games/fifteen/frame.ts';
import { type FifteenInput, type FifteenState, tileGoing } from '../../games/fifteen/rules.ts';
import { type Direction, rowAndColumn } from '../../grid.ts';
import { count } from '../../words.ts';
import { ARROWS, type Binding, bind, bindDirections, legend } from '../bindings.ts';
import { Guide, type Route } from '../guide.ts';
import type { Table } from '../table.ts';
import { historyBindings } from '../table-controls.ts';
import type { Mode } from '../table-stage.ts';
import type { Mark } from '../view.ts';
import { Clock, formatTime } from './clock.ts';
import { fifteenPlanner, markMove } from './planner.ts';
import { fifteenRecords, newBest } from './records.ts';
import { type Findings, reviewFifteen } from './review.ts';

/** One more than the longest tile's number, so that a number too long is refused and not cut to a valid one. */
const MAX_DIGITS = 3;

export function fifteenMode(table: Table<FifteenState, FifteenInput, Direction>, name: string, deal: () => void): Mode {
  const { session, room } = table;
  const { width, height } = frameSize(session.state.frame);
  const guide = new Guide(table, fifteenPlanner(width * height));
  const clock = new Clock(room.changed);
  let typed = '';
  let marks: Mark[] = [];
  let praise: string | null = null;
  let findings: Findings | null = null;

  function compare(): void {
    const report = (found: Findings): void => {
      findings = found;
      room.changed();
    };
    table.tasks.start((run) => reviewFifteen(run, session.timeline, report));
  }

  session.subscribe(() => {
    const { notes, moves } = session.timeline;
    guide.reset();
    [typed, marks, praise, findings] = ['', [], null, null];
    clock.stop();
    if (table.isPlaying) {
      if (moves.length > 0) clock.run(notes);
      return;
    }
    if (!notes.scored) {
      table.score({ elapsed: notes.elapsed ?? 0 });
      praise = newBest(table.saves.results);
    }
    compare();
  });
  if (!table.isPlaying) compare();

  function slide(direction: Direction, tiles: number): void {
    session.playAll(new Array<Direction>(tiles).fill(direction));
  }

  function enter(): void {
    const tile = Number(typed);
    typed = '';
    if (session.play(tile)) return;
    table.event = '';
    table.say(tile >= 1 && tile < width * height ? `Tile ${tile} is not beside the gap.` : `There is no tile ${tile}.`);
  }

  function hint({ moves, optimal }: Route<Direction>): void {
    marks = [markMove(session.state, moves[0])];
    const left = `${optimal ? 'The shortest' : 'One'} solution takes ${count(moves.length, 'move')}`;
    table.say(`Hint: slide ${tileGoing(session.state.frame, moves[0])} ${moves[0]}. ${left}.`);
  }

  function moving(): Binding[] {
    return [
      legend('Number, Enter', 'slide that tile'),
      legend('Arrows', 'slide'),
      legend('Shift+Arrows', 'slide a whole row or column', false),
      ...bindDirections((direction) => slide(direction, 1)),
      ...bindDirections(
        (direction) => slide(direction, Math.max(width, height)),
        (direction) => [`Shift+${ARROWS[direction]}`],
        'all-',
      ),
    ];
  }

  function ended(): Binding[] {
    const review = findings?.review;
    return [
      bind('continue', 'new game', deal, { primary: true }),
      ...(review ? [bind('review', 'review', () => table.startReview(review), { primary: true })] : []),
    ];
  }

  return {
    bindings: () => [
      ...(table.isPlaying ? moving() : ended()),
      ...historyBindings(table),
      ...guide.bindings(hint),
      bind('new-game', table.isPlaying ? 'new game' : undefined, deal),
    ],
    type(key) {
      if (!table.isPlaying) return false;
      if (/^\d$/.test(key)) typed = (typed + key).replace(/^0+(?=\d)/, '').slice(0, MAX_DIGITS);
      else if (typed === '') return false;
      else if (key === 'Enter' || key === ' ') enter();
      else if (key === 'Backspace') typed = typed.slice(0, -1);
      else return false;
      return true;
    },
    point(cell) {
      const [row, column] = rowAndColumn({ width, height }, cell);
      const [gapRow, gapColumn] = rowAndColumn({ width, height }, cellOf(session.state.frame, 0));
      if (cell < 0 || row >= height) return;
      if (row === gapRow) slide(column < gapColumn ? 'right' : 'left', Math.abs(column - gapColumn));
      else if (column === gapColumn) slide(row < gapRow ? 'down' : 'up', Math.abs(row - gapRow));
    },
    view({ subtitle, counters, ending }) {
      const time = formatTime(session.timeline.notes.elapsed ?? 0, ending !== null);
      return {
        subtitle: subtitle || name,
        marks,
        typed: table.isPlaying ? typed : null,
        counters: [...counters, { label: 'Time', value: time }],
        records: fifteenRecords(table.saves.results),
        ending: ending && {
          ...ending,
          lines: [`${ending.lines[0]} Time ${time}.`, ...(praise ? [praise] : []), ...(findings?.lines ?? [])],
        },
      };
    },
    close() {
      if (clock.stop()) table.save();
    },
  };
}
