import { expect, it } from 'vitest';
import { createRoot, PARTS } from '../../src/games/fifteen/solver/beam-stack.ts';
import { tilesAlong } from '../../src/games/fifteen/solver/board.ts';
import { construct } from '../../src/games/fifteen/solver/construct.ts';
import { obtainDatabase } from '../../src/games/fifteen/solver/store.ts';
import { deepenTogether } from '../../src/games/fifteen/solver/teamwork.ts';
import { finish } from '../sokoban-solver/support.ts';
import { randomFrame, solved, wins } from './boards.ts';

it.each([1, 3])(
  'proves the shortest solution with %i of three lanes at work, which share out the parts',
  async (working) => {
    for (let seed = 0; seed < 2; seed++) {
      const frame = randomFrame(4, 3, seed);
      const board = { width: 3, height: 4, tiles: frame.flat() };
      const root = createRoot(finish(obtainDatabase(board)), board);
      const inboxes = Array.from({ length: working }, () => []);
      let parts = 0;
      const lanes = inboxes.map((inbox, index) => {
        const bounds = { route: construct(board), atLeast: root.estimate };
        const send = (news) => {
          if (index === 0 && news.part !== undefined) parts++;
          for (const other of inboxes) if (other !== inbox) other.push(news);
        };
        return { bounds, search: deepenTogether(root, bounds, { index, count: 3, send, inbox }) };
      });
      while (!lanes.map(({ search }) => search.next())[0].done);
      const { route, atLeast } = lanes[0].bounds;
      expect([route.length, wins(frame, tilesAlong(board, route))]).toEqual([(await solved(frame)).moves, true]);
      expect(parts).toBeLessThan((((atLeast - root.estimate) / 2 + 1) * PARTS * 1.2) / working);
    }
  },
);
