import { expect, it } from 'vitest';
import { SIDES } from '../../src/games/sokoban/solver/model/board.ts';
import { savePushes, saveSteps, writeOut } from '../../src/games/sokoban/solver/shorten/shorten.ts';
import { verifySolution } from '../../src/index.ts';
import { createRng } from '../../src/rng.ts';
import { level } from '../support/boards.ts';
import { explore, randomLevel } from './oracle.ts';
import { finish, setUp } from './support.ts';

function shorten(start, lurd) {
  const { board, direction } = setUp(start);
  const best = { pushes: [] };
  let player = board.player;
  for (const letter of lurd) {
    const side = SIDES.indexOf(letter.toLowerCase());
    player = board.next[player * 4 + side];
    if (letter < 'a') best.pushes.push(player * 4 + (side ^ 2));
  }
  expect(verifySolution(start, lurd).solved).toBe(true);
  finish(savePushes(direction, best));
  finish(saveSteps(board, best));
  return writeOut(direction, best.pushes);
}

it('drops a trip that only parks a box', () => {
  const start = level('#########', '#       #', '#@$ .   #', '# $ .   #', '#########');
  expect(verifySolution(start, shorten(start, 'RRRRlllldRRuurrrrdLL')).pushes).toBe(4);
});

it('finishes one box before walking to the next', () => {
  const start = level('#######', '#@$  .#', '#     #', '# $  .#', '#######');
  expect(shorten(start, 'RlddRuuRlddRuuRlddR')).toHaveLength(11);
});

it('keeps a rambling solution a solution, and never lengthens it', () => {
  let [before, after] = [0, 0];
  for (let seed = 1; seed < 400; seed += 2) {
    const start = randomLevel(seed, 2 + (seed % 3) / 2);
    const states = explore(start, 2500);
    if (!states || !Number.isFinite(states[0].moves)) continue;
    const onward = new Map(states.map((state) => [state, []]));
    for (const later of states) for (const { state, isPush } of later.before) onward.get(state).push({ later, isPush });
    const rng = createRng(seed, 'ramble');
    let lurd = '';
    for (let state = states[0]; state.moves > 0; ) {
      const bound = lurd.length < 150 ? Number.POSITIVE_INFINITY : state.moves;
      const choices = onward.get(state).filter(({ later }) => later.moves < bound);
      const { later, isPush } = choices[rng.below(choices.length)];
      const letter = SIDES[[-start.grid.width, 1, start.grid.width, -1].indexOf(later.player - state.player)];
      lurd += isPush ? letter.toUpperCase() : letter;
      state = later;
    }
    const [long, short] = [lurd, shorten(start, lurd)].map((solution) => verifySolution(start, solution));
    expect(short.solved).toBe(true);
    expect(short.pushes).toBeLessThanOrEqual(long.pushes);
    before += long.pushes - states[0].pushes;
    after += short.pushes - states[0].pushes;
  }
  expect(after).toBeLessThan(before / 2);
});
