/** A terminal sends letters and not keys. These are the three rows of letters in each layout, with `_` for no letter. */
const QWERTY = 'qwertyuiop[] asdfghjkl zxcvbnm,.';
const LAYOUTS = {
  russian: 'йцукенгшщзхъ фывапролд ячсмитьбю',
  ukrainian: 'йцукенгшщзхї фівапролд ячсмитьбю',
  greek: '_ςερτυθιοπ__ ασδφγηξκλ ζχψωβνμ__',
};

const LATIN = new Map(
  Object.values(LAYOUTS)
    .flatMap((letters) => Array.from(letters, (letter, at) => [letter, QWERTY[at]] as const))
    .filter(([letter]) => /\p{L}/u.test(letter)),
);

/** The key that has the same place on a US keyboard, for a Cyrillic or Greek letter. Any other key stays as it is. */
export function latinKey(key: string): string {
  return LATIN.get(key.toLowerCase()) ?? key;
}

/** What to tell a player whose key typed a letter of an alphabet that `latinKey` doesn't know. */
export function layoutAdvice(key: string): string | null {
  const isForeign = /^(?!\p{Script=Latin})\p{L}$/u.test(latinKey(key));
  return isForeign ? `That key types ${key}. Switch to a Latin keyboard layout, or move with the arrows.` : null;
}
