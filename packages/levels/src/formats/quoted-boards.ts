import { addLevel } from '../boards.ts';
import type { Source, Span } from '../source.ts';
import { visitCode } from './code-tokens.ts';
import { groupRows } from './row-groups.ts';

// Finds the strings of a source file that may be boards, and the names that go with them.

/** What is between one pair of braces. */
interface Scope {
  readonly keys: string[];
  boards: number;
}

interface Row extends Span {
  readonly scope: Scope;
}

/** Every board has three walls in a row, or spells them in run length or with separators. */
const WALLS = /([^\s\\])\1\1|\d#|(\d)([ ,])\2\3\2/u;
const KEY = /(?:^|[^a-z])(name|title|author|solution)["']?\s*[:=]\s*$/i;
const BEFORE_VALUE = /(?:[=[({,+:]|return|raw)\s*[bfru]{0,2}$/i;

/** Where a string is a board of its own and not one row. */
function hasRows(content: string): boolean {
  return /\\n.|\n|\|./.test(content.trim());
}

export function findQuotedBoards(source: Source): (Span & { rows: Row[] })[] {
  const { text } = source;
  const boards: (Span & { rows: Row[] })[] = [];
  const scopes: Scope[] = [{ keys: [], boards: 0 }];
  let [before, bareBoards, players, isMidBoard] = ['', 0, 0, false];
  const contentOf = ({ start, end }: Span): string => text.slice(start, end);
  const groups = groupRows<Row>(source, (rows) => {
    if (rows.length < 3 && !rows.some((row) => hasRows(contentOf(row)))) return;
    if (!rows.some((row) => WALLS.test(contentOf(row)))) return;
    rows[0].scope.boards++;
    addLevel(source, boards, { start: rows[0].start, end: rows[0].end, rows });
  });

  function code(piece: string): void {
    if (/\n[ \t]*\n/.test(piece) && !isMidBoard) groups.end();
    groups.pass(piece.replace(/\+|\b[bfru]$/g, ''));
    if (piece.includes(',') && isMidBoard) isMidBoard = false;
    for (const [brace] of piece.matchAll(/[{}]/g)) {
      if (brace === '{' && scopes.length < 64) scopes.push({ keys: [], boards: 0 });
      else if (brace === '}' && scopes.length > 1) scopes.pop();
    }
    before = (before + piece.slice(-60)).slice(-60);
  }

  function string(span: Span, isLong: boolean): void {
    const content = contentOf(span);
    const scope = scopes[scopes.length - 1];
    const key = KEY.exec(before)?.[1].toLowerCase();
    const isValue = BEFORE_VALUE.test(before) && !/:\s*\n\s*$/.test(before);
    before = `"${content.slice(0, 12)}"`;
    if (key && scope.keys.length < 8) {
      scope.keys.push(
        `${key === 'name' ? 'title' : key}: ${unescaped(content.slice(0, key === 'solution' ? undefined : 3000))}`,
      );
    }
    // A long string that is no value is a comment, or two stray quotes in prose.
    if (
      key ||
      text[span.end + 1] === ':' ||
      (isLong && content.includes('\n') && (!isValue || /^.*(\p{Ll})(?!\1)\p{Ll}/u.test(content)))
    ) {
      groups.pass(`"${content.slice(0, 12)}`);
      return;
    }
    players += content.includes('#') ? content.replace(/[^@+]+/g, '').length : 0;
    const isOpen = content.endsWith('\\n');
    const isWhole = hasRows(content);
    if (isWhole && !isMidBoard) groups.end();
    groups.add({ ...span, scope });
    if (isWhole && (!isOpen || /^\s*[,;)\]}]/.test(text.slice(span.end + 1, span.end + 9)))) groups.end();
    isMidBoard = isOpen;
  }

  function comment(piece: string): void {
    if (/^#[#@+$*. _-]*$/.test(piece) && /[@+]/.test(piece)) bareBoards++;
  }

  visitCode(text, { code, string, comment });
  groups.end();
  // Rows outside strings look like Python's comments. Where they are the majority, this is XSB that quotes a board.
  return bareBoards > Math.max(players, boards.length) ? [] : boards;
}

function unescaped(content: string): string {
  const character = (_: string, hex?: string, other?: string): string =>
    hex ? String.fromCharCode(Number.parseInt(hex, 16)) : 'nrt'.includes(other ?? '') ? ' ' : (other ?? '');
  return content.replace(/\\(?:u([\da-f]{4})|([\s\S]))/gi, character).replace(/\s/g, ' ');
}
