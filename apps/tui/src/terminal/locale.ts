import stringWidth from 'string-width';

/** The board's glyphs in ASCII. Sokoban's are those of its text format. */
const STAND_INS: Readonly<Record<string, string>> = {
  ...{ '▗': '/', '▖': '\\', '▝': '\\', '▘': '/', '▐': '|' },
  ...{ '▟': '/', '▙': '\\', '▜': '\\', '▛': '/', '▞': '/', '▚': '\\' },
  ...{ '∙': '.', '✓': '*', '◆': 'o', '×': 'x', '…': '.' },
  ...{ '■': '#', '☆': '.', '□': '$', '★': '*', '♀': '@' },
};

/** Without any setting, as on Windows and in most containers, the terminal is taken to know UTF-8. */
export function isUtf8({ LC_ALL, LC_CTYPE, LANG }: NodeJS.ProcessEnv): boolean {
  return /utf-?8/i.test(LC_ALL || LC_CTYPE || LANG || 'UTF-8');
}

/** The text in the same columns: `é` becomes `e`, and an unknown sign `?`. */
export function toAscii(text: string): string {
  return text.replace(/\P{ASCII}/gu, (sign) => {
    const [base] = sign.normalize('NFD');
    return STAND_INS[sign] ?? (base <= '~' ? base : '?'.repeat(stringWidth(sign)));
  });
}

/** Text as the terminal can show it. */
export const showable: (text: string) => string = isUtf8(process.env) ? (text) => text : toAscii;
