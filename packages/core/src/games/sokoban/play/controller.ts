import type { Direction } from '../../../grid.ts';
import { type Binding, bind, bindDirections, legend } from '../../../play/bindings.ts';
import { historyBindings, switchBinding } from '../../../play/common-bindings.ts';
import { Hints, type Route } from '../../../play/hints.ts';
import type { LiveGame } from '../../../play/live-game.ts';
import type { Controller } from '../../../play/playing.ts';
import type { Mark, View } from '../../../play/view.ts';
import { count, inWords } from '../../../words.ts';
import { DEAD_SQUARES } from '../options.ts';
import { isPush, type SokobanMove, type SokobanState } from '../rules.ts';
import type { SokobanOutcome } from '../saves.ts';
import { fewestMoves } from '../standing.ts';
import { verifySolution } from '../verify.ts';
import { Comparison, type Effort } from './comparison.ts';
import { type BoxHint, hintOf, readMoves, sokobanPlanner, WAY_BACK } from './planner.ts';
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

type LiveSokoban = LiveGame<SokobanState, Direction, SokobanMove>;

const UNDO_PUSH = { command: 'undo-push', keys: ['p'], words: ['unpush'], icon: 'undo' };
const RESCUE = { command: 'rescue', keys: ['b'], words: ['rescue'], icon: 'undo' };
const CURSOR = { command: 'cursor', keys: ['c'], icon: 'fit' };

function effortOf(moves: readonly SokobanMove[]): Effort {
  return { moves: moves.length, pushes: moves.filter(isPush).length };
}

function recordsOf({ saves }: LiveSokoban, par: Effort | undefined): View['records'] {
  const best = (hinted: boolean) => fewestMoves(saves.results.filter((result) => result.hinted === hinted));
  const efforts = { Par: par, Best: best(false), 'With hints': best(true) };
  return Object.entries(efforts).flatMap(([label, effort]) =>
    effort ? [{ label, value: inWords({ moves: effort.moves, pushes: effort.pushes ?? 0 }) }] : [],
  );
}

/** Pasted moves go on from here if they are legal here, unless they solve the level from its start. */
function enterMoves(live: LiveSokoban, lurd: string): void {
  const { session } = live;
  const fromStart = verifySolution(session.timeline.start, lurd);
  const fromHere = readMoves(session.state, lurd);
  const fitsHere = fromHere.moves.length === lurd.length && (fromHere.solves || !fromStart.solved);
  if (lurd === '' || (!fitsHere && fromStart.error)) {
    live.say(lurd ? `Those moves don't fit this level: ${fromStart.error}.` : 'There are no moves to play.', 'warning');
    return;
  }
  if (!fitsHere) session.restart();
  live.noteHelp();
  session.adopt(readMoves(session.state, lurd).moves);
  if (live.isPlaying) live.say(`Played ${count(lurd.length, 'move')}.`);
}

export function sokobanController(live: LiveSokoban, setting: Setting): Controller {
  const { session, context } = live;
  const { start } = session.timeline;
  const hints = new Hints(live, sokobanPlanner);
  const pointer = new Pointer(live);
  const warnings = new Warnings(start);
  const comparison = new Comparison();
  const solutions = setting.solutions
    .map((lurd) => readMoves(start, lurd))
    .flatMap(({ moves, solves }) => (solves ? [moves] : []))
    .sort((a, b) => a.length - b.length);
  const par = solutions.length > 0 ? effortOf(solutions[0]) : undefined;
  if (par) hints.learn(start, { moves: solutions[0], optimal: false });
  for (const solution of solutions) comparison.add(effortOf(solution));
  for (const { moves, pushes = moves } of live.saves.results as SokobanOutcome[]) comparison.add({ moves, pushes });

  let hint: BoxHint | null = null;
  let boxes = session.state.boxes;
  session.subscribe(() => {
    if (session.state.boxes !== boxes) {
      boxes = session.state.boxes;
      hints.reset();
      hint = hint && followHint(hint);
    }
    if (live.isPlaying) return;
    const played = session.timeline.played();
    live.score({ ...effortOf(played), solution: played.join('') });
    comparison.add(effortOf(played));
    setting.onSolved?.();
    compare();
  });
  if (!live.isPlaying) compare();

  function compare(): void {
    live.tasks.start((run) => comparison.improve(run, start, context.changed));
  }

  /** A hint stays while its box is on the way to its target. */
  function followHint({ marks }: BoxHint): BoxHint | null {
    const route = live.isPlaying ? hints.known(session.state) : null;
    const next = route && hintOf(session.state, route.moves);
    return next?.marks[1].cell === marks[1].cell && next.marks[0].direction === marks[0].direction ? next : null;
  }

  function showHint({ moves }: Route<SokobanMove>): void {
    hint = hintOf(session.state, moves);
    live.say(hint.text);
  }

  function deadlock(): readonly number[] | null {
    return live.isPlaying && context.progress.settings.deadlockWarning ? warnings.deadlock(session.state) : null;
  }

  function bindings(): Binding[] {
    const { isPlaying } = live;
    const { timeline } = session;
    const lastPush = (): number => timeline.moves.findLastIndex((move, at) => at < timeline.at && isPush(move));
    const goBack = (): void => rescue(live, hints, (state) => warnings.deadlock(state) !== null);
    const isLost = deadlock() !== null || live.message?.text === sokobanPlanner.lost;
    const walking = [legend('Arrows or WASD', 'move'), ...bindDirections((direction) => session.play(direction))];
    return [
      ...pointer.bindings(),
      ...(isPlaying && pointer.cursor === null ? walking : []),
      ...(isPlaying ? [] : setting.bindings(true)),
      ...historyBindings(live),
      bind(UNDO_PUSH, 'undo a push', () => session.seek(lastPush()), { enabled: session.state.pushes > 0 }),
      ...hints.bindings(showHint),
      bind(RESCUE, isLost ? 'back to solvable' : 'back to solvable, as a hint', goBack, {
        primary: isLost,
        enabled: isPlaying,
      }),
      bind(CURSOR, 'cursor', () => pointer.toggleCursor(), { enabled: isPlaying, on: pointer.cursor !== null }),
      switchBinding(context, { command: 'dead-squares', keys: ['x'], icon: 'eye' }, DEAD_SQUARES),
      ...(isPlaying ? setting.bindings(false) : []),
      bind('paste', 'paste moves', () => context.request({ kind: 'paste' })),
    ];
  }

  function view({ scene, message, ending, counters }: View): Partial<View> {
    const { placed, boxes: all } = session.state;
    const fault = deadlock();
    const stuck = fault?.length === 1 ? 'the marked box is' : 'the marked boxes are';
    const warning = fault && {
      tone: 'warning' as const,
      text: `Deadlock: ${stuck} stuck. ${WAY_BACK}`,
    };
    return {
      subtitle: setting.subtitle,
      level: setting.level,
      pads: [{}],
      scene: pointer.cursor === null ? scene : { ...scene, focus: pointer.cursor },
      marks: [
        ...(fault ?? []).map((cell): Mark => ({ kind: 'deadlock', cell })),
        ...(hint?.marks ?? []),
        ...pointer.marks,
      ],
      shades: pointer.shades ?? (context.progress.settings.deadSquares ? warnings.deadShades() : null),
      counters: [...counters, { label: 'On goals', value: `${placed}/${all.length}` }],
      records: recordsOf(live, par),
      message: message ?? warning,
      ending: ending && { ...ending, lines: [...ending.lines, ...comparison.lines()] },
    };
  }

  return { bindings, view, point: (cell) => pointer.point(cell), enterMoves: (lurd) => enterMoves(live, lurd) };
}
