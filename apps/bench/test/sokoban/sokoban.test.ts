import { checkLevel } from '@gridwise/core';
import { expect, it } from 'vitest';
import { runPeer } from '../../src/sokoban/peer.ts';
import { plot } from '../../src/sokoban/plot.ts';

const level = checkLevel(['#######', '#@ $ .#', '#######']).value;

it("counts a peer's solution only if it solves the level", async () => {
  expect(await runPeer('cat {level} > {solution}; echo rRR >> {solution}', level, 5)).toMatchObject({ pushes: 2 });
  expect(await runPeer('echo rR > {solution}', level, 5)).toBeNull();
  await expect(runPeer('./no-such-solver {level}', level, 5)).rejects.toThrow('could not be started');
});

it('plots the runs within the limit, and keeps a title as text', () => {
  const runs = [0.1, 1, 20].map((seconds) => ({ seconds, pushes: 1 }));
  const svg = plot([{ title: '<a&b>', ours: [...runs, null], theirs: [null, null, null, runs[0]] }], 10, 'peer');
  expect(svg).toContain('gridwise: 2<');
  expect(svg).toContain('peer: 1<');
  expect(svg).toContain('&#60;a&#38;b>');
});
