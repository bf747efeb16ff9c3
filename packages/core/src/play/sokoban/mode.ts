import { isPush, type SokobanMove, type SokobanState } from '../../games/sokoban/rules.ts';
import { verifySolution } from '../../games/sokoban/verify.ts';
import type { Direction } from '../../grid.ts';
import { fewestMoves } from '../../progress/standing.ts';
import { count } from '../../words.ts';
import { type Binding, bind, bindDirections, legend } from '../bindings.ts';
import { Guide, type Route } from '../guide.ts';
import type { StageView } from '../stage.ts';
import { inWords } from '../summary.ts';
import type { Table } from '../table.ts';
import { historyBindings } from '../table-controls.ts';
import type { Mode } from '../table-stage.ts';
import type { Mark, View } from '../view.ts';
import { Comparison, type Effort } from './comparison.ts';
import { type BoxHint, hintOf, readMoves, sokobanPlanner } from './planner.ts';
import { Pointer } from './pointer.ts';
import { rescue } from './rescue.ts';
import { Warnings } from './warnings.ts';

/** Where a level stands: in a collection, in the endless mode, or alone. */
export interface Setting {
  readonly subtitle: string;
  readonly level: View['level'];
  /** Plain LURD that came with the level. */
  readonly solutions: readonly string[];
  /** The ways to other levels. */
  bindings(isSolved: boolean): Binding[];
  onSolved?(): void;
}

type SokobanTable = Table<SokobanState, Direction, SokobanMove>;

function effortOf(moves: readonly SokobanMove[]): Effort {
  return { moves: moves.length, pushes: moves.filter(isPush).length };
}

function recordsOf({ saves }: SokobanTable, par: Effort | undefined): View['records'] {
  const best = (hinted: boolean) => fewestMoves(saves.results.filter((result) => result.hinted === hinted));
  const efforts = { Par: par, Best: best(false), 'With hints': best(true) };
  return Object.entries(efforts).flatMap(([label, effort]) =>
    effort ? [{ label, value: inWords({ moves: effort.moves, pushes: effort.pushes ?? 0 }) }] : [],
  );
}

/** Pasted moves go on from here if they are legal here, unless they solve the level from its start. */
function enterMoves(table: SokobanTable, lurd: string): void {
  const { session } = table;
  const fromStart = verifySolution(session.timeline.start, lurd);
  const fromHere = readMoves(session.state, lurd);
  const fitsHere = fromHere.moves.length === lurd.length && (fromHere.solves || !fromStart.solved);
  if (lurd === '' || (!fitsHere && fromStart.error)) {
    table.say(
      lurd ? `Those moves don't fit this level: ${fromStart.error}.` : 'There are no moves to play.',
      'warning',
    );
    return;
  }
  if (!fitsHere) session.restart();
  table.noteHelp();
  session.adopt(readMoves(session.state, lurd).moves);
  if (table.isPlaying) table.say(`Played ${count(lurd.length, 'move')}.`);
}

export function sokobanMode(table: SokobanTable, setting: Setting): Mode {
  const { session, room } = table;
  const { start } = session.timeline;
  const guide = new Guide(table, sokobanPlanner);
  const pointer = new Pointer(table);
  const warnings = new Warnings(start);
  const comparison = new Comparison();
  const solutions = setting.solutions
    .map((lurd) => readMoves(start, lurd))
    .flatMap(({ moves, solves }) => (solves ? [moves] : []))
    .sort((a, b) => a.length - b.length);
  const par = solutions.length > 0 ? effortOf(solutions[0]) : undefined;
  if (par) guide.learn(start, { moves: solutions[0], optimal: false });
  for (const solution of solutions) comparison.add(effortOf(solution));
  for (const { moves, pushes = moves } of table.saves.results) comparison.add({ moves, pushes });

  let hint: BoxHint | null = null;
  let boxes = session.state.boxes;
  session.subscribe(() => {
    if (session.state.boxes !== boxes) {
      boxes = session.state.boxes;
      guide.reset();
      hint = hint && followHint(hint);
    }
    if (table.isPlaying) return;
    const played = session.timeline.played();
    table.score({ ...effortOf(played), solution: played.join('') });
    comparison.add(effortOf(played));
    setting.onSolved?.();
    compare();
  });
  if (!table.isPlaying) compare();

  function compare(): void {
    table.tasks.start((run) => comparison.improve(run, start, room.changed));
  }

  /** A hint stays while its box is on the way to its target. */
  function followHint({ marks }: BoxHint): BoxHint | null {
    const route = table.isPlaying ? guide.known(session.state) : null;
    const next = route && hintOf(session.state, route.moves);
    return next?.marks[1].cell === marks[1].cell && next.marks[0].direction === marks[0].direction ? next : null;
  }

  function showHint({ moves }: Route<SokobanMove>): void {
    hint = hintOf(session.state, moves);
    table.say(hint.text);
  }

  function deadlock(): readonly number[] | null {
    return table.isPlaying && room.progress.settings.deadlockWarning ? warnings.deadlock(session.state) : null;
  }

  function bindings(): Binding[] {
    const { isPlaying } = table;
    const { deadSquares } = room.progress.settings;
    const { timeline } = session;
    const lastPush = (): number => timeline.moves.findLastIndex((move, at) => at < timeline.at && isPush(move));
    const goBack = (): void => rescue(table, guide, (state) => warnings.deadlock(state) !== null);
    const isLost = deadlock() !== null || table.message?.text === sokobanPlanner.lost;
    const walking = [legend('Arrows or WASD', 'move'), ...bindDirections((direction) => session.play(direction))];
    return [
      ...pointer.bindings(),
      ...(isPlaying && pointer.cursor === null ? walking : []),
      ...(isPlaying ? [] : setting.bindings(true)),
      ...historyBindings(table),
      bind('undo-push', 'undo a push', () => session.seek(lastPush()), { enabled: session.state.pushes > 0 }),
      ...guide.bindings(showHint),
      bind('rescue', 'back to solvable', goBack, { primary: isLost, enabled: isPlaying }),
      bind('cursor', 'cursor', () => pointer.toggleCursor(), { enabled: isPlaying, on: pointer.cursor !== null }),
      bind('dead-squares', 'dead squares', () => room.progress.change({ deadSquares: !deadSquares }), {
        on: deadSquares,
      }),
      ...(isPlaying ? setting.bindings(false) : []),
      bind('paste', 'paste moves', () => room.request({ kind: 'paste' })),
    ];
  }

  function view({ scene, message, ending, counters }: StageView): Partial<StageView> {
    const { placed, boxes: all } = session.state;
    const fault = deadlock();
    const stuck = fault?.length === 1 ? 'the marked box is' : 'the marked boxes are';
    const warning = fault && {
      tone: 'warning' as const,
      text: `Deadlock: ${stuck} stuck. Undo, or go back to solvable (B).`,
    };
    return {
      subtitle: setting.subtitle,
      level: setting.level,
      scene: pointer.cursor === null ? scene : { ...scene, focus: pointer.cursor },
      marks: [
        ...(fault ?? []).map((cell): Mark => ({ kind: 'deadlock', cell })),
        ...(hint?.marks ?? []),
        ...pointer.marks,
      ],
      shades: pointer.shades ?? (room.progress.settings.deadSquares ? warnings.deadShades() : null),
      counters: [...counters, { label: 'On goals', value: `${placed}/${all.length}` }],
      records: recordsOf(table, par),
      message: message ?? warning,
      ending: ending && { ...ending, lines: [...ending.lines, ...comparison.lines()] },
    };
  }

  return { bindings, view, point: (cell) => pointer.point(cell), enterMoves: (lurd) => enterMoves(table, lurd) };
}
