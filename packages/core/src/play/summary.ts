import type { Counters, Status } from '../game.ts';
import { rowAndColumn, type Size } from '../grid.ts';
import type { Timeline } from '../session/timeline.ts';
import { capitalised, count } from '../words.ts';
import { CATALOGUE } from './catalogue.ts';
import type { StageView } from './stage.ts';
import type { Ending } from './view.ts';

const SINGULAR: Readonly<Record<string, string>> = { moves: 'move', pushes: 'push', rounds: 'round', jumps: 'jump' };

/** "100 moves, 33 pushes" */
export function inWords(counters: Counters): string {
  return Object.entries(counters)
    .map(([name, amount]) => count(amount, SINGULAR[name], name))
    .join(', ');
}

/** People count rows and columns from 1. */
export function placeInWords(size: Size, cell: number): string {
  const [row, column] = rowAndColumn(size, cell);
  return `row ${row + 1}, column ${column + 1}`;
}

const ENDINGS: Readonly<Record<Exclude<Status, 'playing'>, Omit<Ending, 'lines'>>> = {
  solved: { tone: 'good', headline: 'Solved!' },
  won: { tone: 'good', headline: 'You won!' },
  lost: { tone: 'warning', headline: 'You lost.' },
  drawn: { tone: 'plain', headline: 'A draw.' },
};

function endingOf({ game, state, notes }: Timeline): Ending | null {
  const status = game.status(state);
  if (status === 'playing') return null;
  const lines = [`${inWords(game.counters(state))}${notes.hinted ? ', with hints' : ''}.`];
  if (notes.rival !== 'human' || status === 'drawn') return { ...ENDINGS[status], lines };
  return { tone: 'good', headline: `${status === 'won' ? 'M' : 'L'} won!`, lines };
}

/** What there is to show of any game's timeline, with nothing else going on. */
export function summarise(timeline: Timeline): StageView {
  const { game, state, at, moves, notes } = timeline;
  const { title, rules } = CATALOGUE[game.id];
  const counters = Object.entries(game.counters(state));
  const ending = endingOf(timeline);
  const totals = `Total ${counters.map(([name, amount]) => `${name}: ${amount}`).join(', ')}`;
  return {
    game: game.id,
    title,
    subtitle: notes.title ?? '',
    rules,
    scene: game.scene(state),
    marks: [],
    shades: null,
    status: game.status(state),
    counters: counters.map(([name, amount]) => ({ label: capitalised(name), value: String(amount) })),
    records: [],
    totals: ending ? `${ending.headline} ${totals}` : totals,
    typed: null,
    message: null,
    announcement: '',
    timeline: { at, length: moves.length },
    search: null,
    playback: null,
    meter: null,
    ending,
    review: null,
    level: null,
  };
}
