const MARK = /^[ \t]{0,16}(?:;[ \t]{0,8})?comment([ _-]?end)?[ \t]{0,8}(:|$)|^[ \t]{0,16}(\/\*|<!--)/gim;
const CLOSERS: Readonly<Record<string, string>> = { '/*': '*/', '<!--': '-->' };

/**
 * The text with each comment of several lines made into one line of the same length, so that nothing in it is read.
 * A block from `Comment:` to `Comment-End:` becomes a key, and a comment of C or XML becomes a `::` comment.
 */
export function foldComments(text: string): string {
  const unclosed = new Set<string>();
  let [folded, done, opened] = ['', 0, -1];
  const fold = (start: number, last: number, head: string): void => {
    const lineEnd = text.indexOf('\n', last);
    const end = lineEnd < 0 ? text.length : lineEnd;
    if (!text.slice(start, end).includes('\n')) return;
    folded += text.slice(done, start) + head.padEnd(end - start, '~');
    [done, opened] = [end, -1];
  };
  for (const { 1: isEnd, 2: colon, 3: opener, index } of text.matchAll(MARK)) {
    if (index < done) continue;
    if (opener) {
      const last = unclosed.has(opener) ? -1 : text.indexOf(CLOSERS[opener], index);
      if (last < 0) unclosed.add(opener);
      else fold(index, last, '::');
    } else if (isEnd && opened >= 0) fold(opened, index, 'Comment:');
    else if (!isEnd && colon) opened = index;
  }
  return folded + text.slice(done);
}
