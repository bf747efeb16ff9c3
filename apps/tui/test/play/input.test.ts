import { PassThrough } from 'node:stream';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { follow } from '../../src/board/viewport.ts';
import { readInput } from '../../src/terminal/input.ts';
import { Segmenter } from '../../src/terminal/segmenter.ts';

const key = (name) => ({ kind: 'key', key: name });

const SENT = [
  ['\u001b[A', key('ArrowUp')],
  ['\u001bOB', key('ArrowDown')],
  ['\u001b[1;2D', key('Shift+ArrowLeft')],
  ['\u001b[6~', key('PageDown')],
  ['\r', key('Enter')],
  ['\r\n', key('Enter')],
  ['\u007f', key('Backspace')],
  ['\u0003', key('Ctrl+c')],
  ['\u001b[<0;120;7M\u001b[<0;120;7m', { kind: 'click', x: 119, y: 6 }],
  ['\u001b[<65;1;1M', { kind: 'wheel', step: 1 }],
  ['\u001b[200~q\r2R\u001b[201~', { kind: 'paste', text: 'q\r2R' }],
  ...[...'wM7 ?倉😀'].map((character) => [character, key(character)]),
];

/** What the chunks give, up to a last Home key. */
function inputsOf(chunks) {
  const [keyboard, inputs] = [new PassThrough(), []];
  return new Promise((resolve) => {
    readInput(keyboard, (input) => (input.key === 'Home' ? resolve(inputs) : inputs.push(input)));
    for (const chunk of chunks) keyboard.write(chunk);
  });
}

test('any burst gives each key once and in order, Escapes among them', async () => {
  const burst = fc.array(fc.constantFrom(...SENT, ['\u001b', key('Escape')], ['\u001b', key('Escape')]), {
    maxLength: 30,
  });
  await fc.assert(
    fc.asyncProperty(burst, async (sent) => {
      const text = `${sent.map(([bytes]) => bytes).join('')}\u001b[H`;
      expect(await inputsOf([text])).toEqual(sent.map(([, input]) => input));
    }),
  );
});

test('sequences and characters may be cut anywhere', async () => {
  const bytes = Buffer.from(`${SENT.map(([text]) => text).join('')}\u001b[H`);
  for (let at = 1; at < bytes.length; at++) {
    expect(await inputsOf([bytes.subarray(0, at), bytes.subarray(at)])).toEqual(SENT.map(([, input]) => input));
  }
});

test('Alt with a letter is no key', async () => {
  expect(await inputsOf(['\u001bq', 'w', '\u001b[H'])).toEqual([key('w')]);
});

test('the quick segmenter agrees with the real one', () => {
  const parts = (segments) => Array.from(segments, ({ segment, index }) => [segment, index]);
  const text = fc.oneof(fc.string({ unit: 'binary-ascii' }), fc.string({ unit: 'grapheme' }), fc.constant('a\r\nb'));
  fc.assert(
    fc.property(text, (each) => {
      const [quick, real] = [new Segmenter().segment(each), new Intl.Segmenter().segment(each)];
      expect(parts(quick)).toEqual(parts(real));
      for (let at = -1; at <= each.length; at++) expect(quick.containing(at)?.index).toBe(real.containing(at)?.index);
    }),
  );
});

test('a viewport always holds its focus, and stays on the board', () => {
  const side = fc.integer({ min: 1, max: 60 });
  fc.assert(
    fc.property(side, fc.array(fc.tuple(fc.nat(), side)), (length, steps) => {
      let span = follow(undefined, 0, 1, length);
      for (const [place, room] of steps) {
        span = follow(span, place % length, room, length);
        expect(span.count).toBe(Math.min(room, length));
        expect(span.first).toBeGreaterThanOrEqual(Math.max(0, (place % length) - span.count + 1));
        expect(span.first).toBeLessThanOrEqual(Math.min(length - span.count, place % length));
      }
    }),
  );
});
