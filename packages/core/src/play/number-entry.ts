/** One more than the longest number on a board, so that a number too long is refused and not cut to a valid one. */
const MAX_DIGITS = 3;

/** A move that is typed as a number and Enter. */
export class NumberEntry {
  text = '';
  readonly #onEnter: (number: number) => void;

  constructor(onEnter: (number: number) => void) {
    this.#onEnter = onEnter;
  }

  /** Says whether it took the key. */
  type(key: string): boolean {
    const { text } = this;
    if (/^\d$/.test(key)) this.text = (text + key).replace(/^0+(?=\d)/, '').slice(0, MAX_DIGITS);
    else if (text === '') return false;
    else if (key === 'Backspace') this.text = text.slice(0, -1);
    else if (key === 'Enter' || key === ' ') {
      this.text = '';
      this.#onEnter(Number(text));
    } else return false;
    return true;
  }
}
