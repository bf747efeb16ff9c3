import { type Binding, bind, bindDirections, legend } from '../../../play/bindings.ts';
import { historyBindings, switchBinding } from '../../../play/common-bindings.ts';
import { Hints, type Route } from '../../../play/hints.ts';
import type { Controller } from '../../../play/playing.ts';
import type { Ending, Mark, View } from '../../../play/view.ts';
import { type LiveReport, startReport } from '../analysis/live-report.ts';
import { effortOf, recordsAmong, solutionsIn } from '../book/records.ts';
import { replay } from '../book/replay.ts';
import { DEAD_SQUARES } from '../options.ts';
import { directionOfMove, isPush, type SokobanMove } from '../rules.ts';
import type { SokobanNotes } from '../saves.ts';
import { text } from '../text.ts';
import type { Comparison } from './comparison.ts';
import type { OpenLevel } from './open-level.ts';
import { type BoxHint, hintOf, sokobanPlanner, WAY_BACK } from './planner.ts';
import { Pointer } from './pointer.ts';
import { ownRecordLines, recordRows } from './records.ts';
import { offerTip } from './tips.ts';
import { openWarnings } from './warnings.ts';
import { type LiveSokoban, pasteMoves, recordWin } from './wins.ts';

const UNDO_PUSH = { command: 'undo-push', keys: ['p'], words: ['unpush'], icon: 'undo' };
const RESCUE = { command: 'rescue', keys: ['b'], words: ['rescue'], icon: 'undo' };

const NEEDS_A_PUSH = 'Every box starts on a goal. To win, push at least one, and end with all on goals.';

export async function sokobanController(
  live: LiveSokoban,
  { setting, book, turn, bindings: levelBindings }: OpenLevel,
): Promise<Controller> {
  const { session, context } = live;
  const { start } = session.timeline;
  const hints = new Hints(live, sokobanPlanner);
  const pointer = new Pointer(live, turn, {
    way: 'push',
    play: (moves) => session.playAll(moves.map(directionOfMove)),
  });
  const warnings = await openWarnings(live);
  let comparison: Comparison | undefined;
  const par = setting.solutions
    .map((lurd) => replay(start, lurd))
    .flatMap(({ moves, outcome }) => (outcome === 'solved' ? [{ ...effortOf(moves), solution: moves }] : []));
  let scored = { entries: book.entries, solutions: solutionsIn(book.entries) };
  const shortest = recordsAmong([...par, ...scored.solutions])?.fewestMoves.solution;
  if (shortest) hints.learn(start, { moves: [...shortest] as SokobanMove[], optimal: false });

  let report: LiveReport | undefined;
  const close =
    setting.earlierDrafts &&
    startReport(context.jobs, start, setting.earlierDrafts, (ready) => {
      report = ready;
      context.changed();
    });

  let hint: BoxHint | null = null;
  let boxes = session.state.boxes;
  session.subscribe(() => {
    if (session.state.boxes !== boxes) {
      boxes = session.state.boxes;
      hints.reset();
      hint = hint && followHint(hint);
    }
    const { moves, at } = session.timeline;
    if (turn.symmetry !== 0 && at > 0) live.event = text.narrate(turn.state(session.state), turn.move(moves[at - 1]));
    offerTip(live);
    if (live.isPlaying) return;
    recordWin(live, book);
    setting.onSolved?.();
    compare();
  });
  if (!live.isPlaying) compare();

  function compare(): void {
    live.tasks.start(async (run) => {
      const { Comparison } = await import('./comparison.ts');
      comparison ??= new Comparison();
      context.changed();
      await comparison.improve(run, start, context.changed);
    });
  }

  /** A hint stays while its box is on the way to its target. */
  function followHint({ marks }: BoxHint): BoxHint | null {
    const route = live.isPlaying ? hints.known(session.state) : null;
    const next = route && hintOf(session.state, route.moves);
    return next?.marks[1].cell === marks[1].cell && next.marks[0].direction === marks[0].direction ? next : null;
  }

  function showHint({ moves }: Route<SokobanMove>): void {
    hint = hintOf(session.state, moves);
    live.say(hintOf(turn.state(session.state), moves.map(turn.move)).text);
  }

  function deadlock(): readonly number[] | null {
    return live.isPlaying && context.progress.settings.deadlockWarning ? warnings.deadlock(session.state) : null;
  }

  function bindings(): Binding[] {
    const { isPlaying } = live;
    const { timeline } = session;
    const lastPush = (): number => timeline.moves.findLastIndex((move, at) => at < timeline.at && isPush(move));
    const goBack = (): void =>
      context.hold(async () =>
        (await import('./rescue.ts')).rescue(live, hints, (state) => warnings.deadlock(state) !== null),
      );
    const isLost = deadlock() !== null || live.message?.text === sokobanPlanner.lost;
    const walking = [
      legend('Arrows or WASD', 'move'),
      ...bindDirections((direction) => session.play(turn.directionMeant(direction))),
    ];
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
      pointer.cursorBinding(),
      switchBinding(context, { command: 'dead-squares', keys: ['x'], icon: 'eye' }, DEAD_SQUARES),
      ...(isPlaying ? setting.bindings(false) : []),
      ...levelBindings(),
      bind('paste', 'paste moves', () => context.request({ kind: 'paste' })),
    ];
  }

  function endingOf({ lines: [totals], ...ending }: Ending): Ending {
    const { hinted, source }: SokobanNotes = session.timeline.notes;
    const own = source && !hinted && source !== 'played' ? totals.replace(/\.$/, `, from ${source} moves.`) : totals;
    const known = [...par, ...scored.solutions];
    return { ...ending, lines: [own, ...ownRecordLines(scored.solutions), ...(comparison?.lines(known) ?? [])] };
  }

  function view({ scene, message, ending, counters }: View): Partial<View> {
    const { placed, pushes, boxes: all } = session.state;
    if (scored.entries !== book.entries) scored = { entries: book.entries, solutions: solutionsIn(book.entries) };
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
      shades:
        pointer.shades ?? (context.progress.settings.deadSquares ? warnings.deadShades() : (report?.shades ?? null)),
      report: report?.message,
      counters: [...counters, { label: 'On goals', value: `${placed}/${all.length}` }],
      records: recordRows(par, scored.solutions),
      message:
        message ?? warning ?? (placed === all.length && pushes === 0 ? { tone: 'plain', text: NEEDS_A_PUSH } : null),
      ending: ending && endingOf(ending),
    };
  }

  return { bindings, view, close, point: (cell) => pointer.point(cell), enterMoves: (lurd) => pasteMoves(live, lurd) };
}
