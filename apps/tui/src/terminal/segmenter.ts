interface Segment {
  readonly segment: string;
  readonly index: number;
}

type Segments = Iterable<Segment> & { containing(index: number): Segment | undefined };

let graphemes: Intl.Segmenter | undefined;

/**
 * What the build gives Ink and its libraries for `Intl.Segmenter`. They pass every row of every frame through one, which
 * is slow, and make it at load, which reads Unicode tables. In ASCII each character is a grapheme, CR LF aside.
 */
export class Segmenter {
  segment(text: string): Segments {
    if (/\r|\P{ASCII}/u.test(text)) {
      graphemes ??= new globalThis.Intl.Segmenter();
      return graphemes.segment(text);
    }
    const segments = text.split('').map((segment, index) => ({ segment, index }));
    return { [Symbol.iterator]: () => segments.values(), containing: (index) => segments[index] };
  }
}
