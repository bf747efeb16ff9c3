import type { Span } from '../source.ts';

// The strings of JSON, JavaScript, C, Python and their kin, told from the code and the comments around them.

const LONG_STRING = /`[^`]*`|"""[\s\S]*?"""|'''[\s\S]*?'''|R"\([\s\S]*?\)"/;
const SHORT_STRING =
  /@"[^"]{0,1100000}"|"(?:[^"\\\n]*\\[\s\S]){0,4096}[^"\\\n]*"|'(?:[^'\\\n]*\\[\s\S]){0,4096}[^'\\\n]*'/;
const COMMENT = /^ {0,8}```.*|\/\*[\s\S]*?(?:\*\/|$(?![\s\S]))|\/\/.*|#(?!define).*/;
const TOKEN = new RegExp(`(${COMMENT.source})|${LONG_STRING.source}|${SHORT_STRING.source}`, 'gm');

export interface CodeVisitor {
  code(text: string): void;
  comment(text: string): void;
  /** The span is without the quotes. A long string may hold line ends as they are. */
  string(span: Span, isLong: boolean): void;
}

export function visitCode(text: string, visitor: CodeVisitor): void {
  let from = 0;
  for (const { 0: token, 1: comment, index } of text.matchAll(TOKEN)) {
    visitor.code(text.slice(from, index));
    from = index + token.length;
    if (comment !== undefined) {
      visitor.comment(token);
      continue;
    }
    const [quotes] = /^(?:"""|'''|R"\(|@"|.)/.exec(token.length < 6 && token[0] !== '@' ? token[0] : token) as string[];
    const closing = /^[R@]/.test(quotes) ? quotes.length - 1 : quotes.length;
    visitor.string({ start: index + quotes.length, end: from - closing }, quotes !== '"' && quotes !== "'");
  }
  visitor.code(text.slice(from));
}
