import { forEachLine, isSkipped, type Span } from '../source.ts';
import { type Key, readKey, uncomment } from './keys.ts';

export interface Line extends Span {
  /** Without the `;` of a comment. */
  text: string;
  readonly key: Key | null;
  readonly isComment: boolean;
}

/** The text between two boards or move lists. It is summed up line by line, so its length costs no memory. */
export interface Gap extends Span {
  /** A `;` line directly under what is above. */
  label: Line | null;
  /** The first line of the last paragraph, while nothing but keys has come after it. */
  heading: Line | null;
  lastLine: Line | null;
  /** Where the last paragraph starts, how many lines it has, and how many of those after the first are keys. */
  paragraph: number;
  lines: number;
  keyLines: number;
  /** Whether the last paragraph touches what is above it and below it. */
  touchesAbove: boolean;
  touchesBelow: boolean;
  /** The last `Title:` line, and where its paragraph starts. */
  titleKey: { readonly start: number; readonly paragraph: number; readonly touchesAbove: boolean } | null;
  hasAuthor: boolean;
}

/** A line of dashes or the like, which parts paragraphs as a blank line does. */
const RULER = /^(?:-{3}-*|={3}=*|_{3}_*|\*{3}\**|#{3}#*|[-=_*](?: [-=_*]){2,99})$/;
const QUOTED = /^['"‘“].*['"’”]$/;

function addLine(gap: Gap, line: Line): void {
  if (!gap.touchesBelow) {
    gap.paragraph = line.start;
    gap.lines = gap.keyLines = 0;
    gap.touchesAbove = false;
  }
  gap.touchesBelow = true;
  gap.lastLine = line;
  const { key } = line;
  if (key?.name === 'title')
    gap.titleKey = { start: line.start, paragraph: gap.paragraph, touchesAbove: gap.touchesAbove };
  gap.hasAuthor ||= key?.name === 'author';
  if (++gap.lines === 1) {
    gap.heading = line;
    if (gap.touchesAbove && line.isComment && !key) gap.label = line;
  } else if (key) gap.keyLines++;
  else if (gap.lines === 2 && gap.heading && QUOTED.test(line.text)) {
    // A number, and a quoted name under it.
    gap.heading.text += ` ${line.text}`;
    gap.heading.end = line.end;
  } else gap.heading = null;
}

/** `start` is the start of a line. */
export function readGap(text: string, start: number, end: number): Gap {
  const gap: Gap = {
    start,
    end,
    label: null,
    heading: null,
    lastLine: null,
    paragraph: start,
    lines: 0,
    keyLines: 0,
    touchesAbove: start > 0,
    touchesBelow: true,
    titleKey: null,
    hasAuthor: false,
  };
  const visit = (line: string, offset: number): void => {
    if (line !== '' && isSkipped(line)) return;
    const bare = line && uncomment(line);
    if (bare === '' || RULER.test(bare)) gap.touchesBelow = false;
    else {
      const isComment = line.trimStart()[0] === ';';
      addLine(gap, { start: offset, end: offset + line.length, text: bare, key: readKey(bare), isComment });
    }
  };
  forEachLine(text, visit, start, end);
  if (end >= text.length) gap.touchesBelow = false;
  return gap;
}
