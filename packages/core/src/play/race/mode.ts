import type { RaceReview } from '../../games/race/solver/analyst.ts';
import { type RivalName, swapSides } from '../../games/race/strategy.ts';
import { after } from '../../host.ts';
import { runSearch } from '../../search.ts';
import type { Leg } from '../../session/timeline.ts';
import { type Binding, bind } from '../bindings.ts';
import type { StageView } from '../stage.ts';
import type { Mode } from '../table-stage.ts';
import type { Mark, View } from '../view.ts';
import { legOf, matchLines, nextStart, scoreMatch } from './match.ts';
import { Minds } from './minds.ts';
import { markAction, markReview, reviewInSteps, summaryOf } from './review.ts';
import { type RacingTable, Steering } from './steering.ts';

export interface RaceSetting {
  readonly title: string;
  readonly rival: RivalName | 'human';
  /** How many races a match has; 0 outside one. */
  readonly races: number;
  /** Where mazes are generated, goes on to another. */
  nextMaze?(): void;
}

/** Keys typed right after a race wait for its review, which the next race of a match needs, but no longer than this. */
const REVIEW_WAIT_MS = 1000;

function within(milliseconds: number, work: Promise<void>): Promise<void> {
  return new Promise((resolve, reject) => {
    work.then(resolve, reject).finally(after(milliseconds, resolve));
  });
}

const GIVE_UP = 'Press N again to give this race up.';

export function raceMode(table: RacingTable, { title, rival, races, nextMaze }: RaceSetting): Mode {
  const { session, room } = table;
  const minds = new Minds(room, session.state, rival);
  const steering = new Steering(table, minds);
  let marks: Mark[] = [];
  let review: RaceReview | null = null;
  let reviewing = { aborted: false };

  function onChange(): void {
    reviewing.aborted = true;
    [marks, review, reviewing] = [[], null, { aborted: false }];
    if (table.isPlaying) return;
    if (!session.timeline.notes.scored) table.score();
    const reviewed = runSearch(reviewInSteps(minds.analyst, session.timeline), { signal: reviewing }).then((found) => {
      review = found;
      room.changed();
    });
    room.hold(() => within(REVIEW_WAIT_MS, reviewed));
  }
  session.subscribe(onChange);
  onChange();

  /** The match's finished races, with this one once it is reviewed. */
  function legs(): Leg[] {
    return [...(session.timeline.notes.legs ?? []), ...(review ? [legOf(session.status, review)] : [])];
  }

  function begin(played: Leg[]): void {
    const { start, notes } = session.timeline;
    if (played.length === 0 && nextMaze) nextMaze();
    else
      session.begin(nextStart(start, played.length), { title: notes.title, rival, legs: races ? played : undefined });
    if (played.length % 2 === 1) table.say('The same start, with the sides swapped.');
  }

  /** There is no undo, so a race under way is given up only at a second press. */
  function startOver(): void {
    const isUnderWay = session.timeline.at > 0 || legs().length > 0;
    if (isUnderWay && table.message?.text !== GIVE_UP) table.say(GIVE_UP, 'warning');
    else begin([]);
  }

  function hint(): void {
    const action = minds.analyst.move(swapSides(session.state));
    table.noteHelp();
    marks = markAction(session.state, session.state.player, action);
    table.say(`Hint: ${action === 'stay' ? 'stay where you are' : `go ${action}`}.`);
  }

  function ended(): Binding[] {
    const isMatchOn = races > 0 && (session.timeline.notes.legs ?? []).length + 1 < races;
    const open = (): void => {
      if (review) table.startReview(markReview(review, session.timeline, minds.analyst.exact));
    };
    const label = isMatchOn ? 'next race' : races > 0 ? 'new match' : 'race again';
    const onward = { keys: ['Enter', 'n'], primary: true, enabled: !isMatchOn || review !== null };
    return [
      bind('continue', label, () => begin(isMatchOn ? legs() : []), onward),
      bind('review', 'review', open, { primary: true, enabled: review !== null }),
    ];
  }

  function bindings(): Binding[] {
    const { meter, territory } = room.progress.settings;
    const racing = (): Binding[] => [
      ...steering.bindings(),
      bind('hint', 'hint', hint, { primary: true }),
      bind('new-game', races > 0 ? 'new match' : 'new race', startOver),
    ];
    return [
      ...(table.isPlaying ? racing() : ended()),
      bind('meter', 'win chance', () => room.progress.change({ meter: !meter }), { on: meter }),
      bind('territory', 'who is nearer', () => room.progress.change({ territory: !territory }), { on: territory }),
    ];
  }

  function records(): View['records'] {
    if (races > 0) {
      const { wins, givenAway } = scoreMatch(legs());
      return [
        { label: 'Race', value: `${(session.timeline.notes.legs ?? []).length + 1} of ${races}` },
        { label: 'Wins', value: wins },
        { label: 'Given away', value: givenAway },
      ];
    }
    const { results } = table.saves;
    const tally = {
      Won: results.filter(({ status, hinted }) => status === 'won' && !hinted),
      'With hints': results.filter(({ status, hinted }) => status === 'won' && hinted),
      Lost: results.filter(({ status }) => status === 'lost'),
      Drawn: results.filter(({ status }) => status === 'drawn'),
    };
    return Object.entries(tally).flatMap(([label, { length }]) => (length ? [{ label, value: String(length) }] : []));
  }

  function verdict(): string[] {
    if (!review) return [];
    return races > 0 ? matchLines(legs(), legs().length >= races) : summaryOf(review, minds.analyst.exact);
  }

  function view({ message, ending }: StageView): Partial<StageView> {
    const { meter, territory } = room.progress.settings;
    const { state, timeline } = session;
    const hasJumped = (timeline.moves.at(-1)?.jump ?? null) !== null;
    return {
      subtitle: `${title}, ${rival === 'human' ? 'two players' : `against ${rival}`}`,
      marks,
      shades: territory && table.isPlaying ? minds.shades(state) : null,
      meter: meter ? { chance: minds.chance(state), exact: minds.analyst.exact || !table.isPlaying } : null,
      records: records(),
      message: message ?? (hasJumped ? { tone: 'plain', text: 'The stone has jumped!' } : null),
      ending: ending && { ...ending, lines: [...ending.lines, ...verdict()] },
    };
  }

  return {
    bindings,
    view,
    point: (cell) => steering.point(cell),
    close() {
      reviewing.aborted = true;
      minds.close();
    },
  };
}
