interface Listed {
  readonly number: number;
  readonly title: string | null;
  readonly author: string | null;
}

/** Without case and accents. */
function fold(text: string): string {
  return text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
}

/** The levels that have every word of the query in their title or author. A number, as in `12` or `level 12`, puts that level first. */
export function searchLevels<Level extends Listed>(levels: readonly Level[], query: string): Level[] {
  const words = fold(query).split(/\s+/).filter(Boolean);
  if (words.length === 0) return [...levels];
  const wanted = Number(/^\s*(?:level|no\.?|nr\.?)?\s*#?\s*(\d+)\s*$/i.exec(query)?.[1]);
  const named = levels.filter(({ number, title, author }) => {
    const text = fold(`${title ?? ''} ${author ?? ''}`);
    return number !== wanted && words.every((word) => text.includes(word));
  });
  return levels.filter(({ number }) => number === wanted).concat(named);
}
