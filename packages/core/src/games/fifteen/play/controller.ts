import { type Direction, rowAndColumn } from '../../../grid.ts';
import { ARROWS, type Binding, bind, bindDirections, legend } from '../../../play/bindings.ts';
import { historyBindings } from '../../../play/common-bindings.ts';
import { Hints, type Route } from '../../../play/hints.ts';
import type { LiveGame } from '../../../play/live-game.ts';
import { NumberEntry } from '../../../play/number-entry.ts';
import type { Controller } from '../../../play/playing.ts';
import type { Mark } from '../../../play/view.ts';
import { count } from '../../../words.ts';
import { cellOf, frameSize } from '../frame.ts';
import { type FifteenInput, type FifteenState, tileGoing } from '../rules.ts';
import { Clock, formatTime } from './clock.ts';
import { fifteenPlanner, markMove } from './planner.ts';
import { fifteenRecords, newBest } from './records.ts';
import { type Findings, reviewFifteen } from './review.ts';

export function fifteenController(
  live: LiveGame<FifteenState, FifteenInput, Direction>,
  name: string,
  deal: () => void,
): Controller {
  const { session, context } = live;
  const { width, height } = frameSize(session.state.frame);
  const hints = new Hints(live, fifteenPlanner(width * height));
  const clock = new Clock(context.changed);
  const entry = new NumberEntry(slideTile);
  let marks: Mark[] = [];
  let praise: string | null = null;
  let findings: Findings | null = null;

  function compare(): void {
    const report = (found: Findings): void => {
      findings = found;
      context.changed();
    };
    live.tasks.start((run) => reviewFifteen(run, session.timeline, report));
  }

  session.subscribe(() => {
    const { notes, moves, start } = session.timeline;
    // A restart hands on the same start, and the player has seen it.
    if (moves.length === 0 && session.games.some((game) => game.start === start && game.at > 0)) notes.custom = true;
    hints.reset();
    [entry.text, marks, praise, findings] = ['', [], null, null];
    clock.stop();
    if (live.isPlaying) {
      if (moves.length > 0) clock.run(notes);
      return;
    }
    if (!notes.scored) {
      live.score({ elapsed: notes.elapsed ?? 0, start: session.game.writeStart(start) });
      praise = newBest(live.saves.results);
    }
    compare();
  });
  if (!live.isPlaying) compare();
  else if (context.isReload && session.timeline.moves.length > 0) clock.run(session.timeline.notes);

  function slide(direction: Direction, tiles: number): void {
    session.playAll(new Array<Direction>(tiles).fill(direction));
  }

  function slideTile(tile: number): void {
    if (session.play(tile)) return;
    live.event = '';
    live.say(tile >= 1 && tile < width * height ? `Tile ${tile} is not beside the gap.` : `There is no tile ${tile}.`);
  }

  function hint({ moves, optimal }: Route<Direction>): void {
    marks = [markMove(session.state, moves[0])];
    const left = `${optimal ? 'The shortest' : 'One'} solution takes ${count(moves.length, 'move')}`;
    live.say(`Hint: slide ${tileGoing(session.state.frame, moves[0])} ${moves[0]}. ${left}.`);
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
      ...(review ? [bind('review', 'review', () => live.startReview(review), { primary: true })] : []),
    ];
  }

  return {
    bindings: () => [
      ...(live.isPlaying ? moving() : ended()),
      ...historyBindings(live),
      ...hints.bindings(hint),
      bind('new-game', live.isPlaying ? 'new game' : undefined, deal),
    ],
    type: (key) => entry.type(key),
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
        typed: live.isPlaying ? { label: 'Tile to slide', text: entry.text } : null,
        pads: [{}],
        counters: [...counters, { label: 'Time', value: time }],
        records: fifteenRecords(live.saves.results),
        ending: ending && {
          ...ending,
          lines: [`${ending.lines[0]} Time ${time}.`, ...(praise ? [praise] : []), ...(findings?.lines ?? [])],
        },
      };
    },
    beforeFlush() {
      if (clock.count()) live.save();
    },
    close() {
      if (clock.stop()) live.save();
    },
  };
}
