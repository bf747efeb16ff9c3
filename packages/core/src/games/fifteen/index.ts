import type { GameDefinition } from '../../definition.ts';
import { toFrame } from './frame.ts';
import * as jobs from './jobs.ts';
import { COLOURS, HOVER, OPTIONS, SPEED } from './options.ts';
import { fifteen } from './rules.ts';
import { saves } from './saves.ts';
import { text } from './text.ts';

/** Light and dark take turns, so neighbours differ without colour vision too. */
const BANDS = [
  '#ffe98a',
  '#5f9fe8',
  '#ffd7e6',
  '#3fae8c',
  '#d4ecff',
  '#e08a3c',
  '#dcf7b8',
  '#b583dd',
  '#f2f2f2',
  '#a39a8a',
];

export const definition: GameDefinition<'tile', typeof jobs> = {
  rules: fifteen,
  about: {
    title: 'Fifteen',
    blurb: 'Slide the tiles back into order.',
    command: 'play the Fifteen puzzle',
    rules: ['Slide a tile beside the gap into it.', 'Put the tiles in reading order, with the gap last.'],
    mouse: 'Click a tile to slide it, with those between it and the gap. A tile at home is green and has a tick.',
    touch: 'Tap a tile in line with the gap, or swipe.',
    prompt: 'Tile to slide (q to quit): ',
    typing: "Type a tile's number to slide it. Other words: undo, hint, help.",
    isTerse: true,
  },
  options: OPTIONS,
  switches: [SPEED, COLOURS, HOVER],
  saves,
  optionsOfFile: async (content) => (await import('./play/from-file.ts')).optionsOfFile(content),
  sample: () => fifteen.scene({ frame: toFrame([1, 2, 3, 4, 5, 6, 11, 7, 9, 10, 0, 8, 13, 14, 15, 12], 4), moves: 0 }),
  text,
  look: {
    ground: 'tray',
    pieces: { tile: { name: 'Tile', shape: 'tile', glyph: '[]', colour: '#fdf0d2', bands: BANDS } },
  },
  load: () => import('./play/open.ts'),
  jobs,
};
