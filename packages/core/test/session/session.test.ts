import fc from 'fast-check';
import { expect, it } from 'vitest';
import { createSession, sokoban } from '../../src/index.ts';
import { directions, YARD } from '../support/boards.ts';

function after(lurd) {
  const session = createSession(sokoban, YARD);
  for (const direction of directions(lurd)) session.play(direction);
  return session;
}

it('undoes and redoes every step, with the counters', () => {
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(...'lurd'), maxLength: 50, size: 'max' }), (lurd) => {
      const session = after(lurd);
      const states = [session.state];
      while (session.undo()) states.unshift(session.state);
      expect(states.map(({ moves }) => moves)).toEqual([...states.keys()]);
      for (const state of states.slice(1)) expect(session.redo() && session.state).toEqual(state);
      expect(session.redo()).toBe(false);
    }),
  );
});

it('drops what could be redone at a new move', () => {
  const session = after('ur');
  session.undo();
  session.play('left');
  expect([session.redo(), session.counters.moves]).toEqual([false, 2]);
});

it('takes several inputs as one undo step, up to the first that is ignored', () => {
  const session = after('u');
  session.play('right', 'right', 'up', 'right');
  expect(session.counters.moves).toBe(3);
  session.undo();
  expect(session.counters.moves).toBe(1);
});

it('undoes a restart, and redoes it with the moves after it', () => {
  const session = after('urr');
  session.restart();
  session.play('right');
  const seen = [];
  for (const action of ['undo', 'undo', 'undo', 'redo', 'redo', 'redo'])
    seen.push(session[action]() && session.state.moves);
  expect(seen).toEqual([0, 3, 2, 3, 0, 1]);
});

it('keeps the later game when play goes on in the one before a restart', () => {
  const session = after('u');
  session.restart();
  session.play('right');
  session.undo();
  session.undo();
  session.play('left');
  expect(session.games.map(({ moves }) => moves.join(''))).toEqual(['R', 'ul']);
});

it('tells listeners of changes only', () => {
  const session = after('');
  let calls = 0;
  const stop = session.subscribe(() => calls++);
  for (const direction of directions('uu')) session.play(direction);
  session.redo();
  stop();
  session.undo();
  expect([calls, session.restart()]).toEqual([1, false]);
});
