import { GAMES, type GameId, type Look, type Paint } from '@gridwise/core/frontend';
import type { Sprite, Theme } from './themes.ts';

/** A theme as one game wears it. It has a sprite for each kind of piece, and `KINDAtHome` where the look has one. */
export interface Skin extends Theme {
  readonly look: Look;
  readonly sprites: Theme['sprites'] & Readonly<Record<string, Sprite>>;
}

/** The nearest of the terminal's 6x6x6 colours to `#rrggbb`. */
export function nearestColour(colour: string): number {
  const step = (at: number): number => Math.round(Math.max(0, Number.parseInt(colour.slice(at, at + 2), 16) - 55) / 40);
  return 16 + 36 * step(1) + 6 * step(3) + step(5);
}

function plainSprite({ glyph, colour }: Paint): Sprite {
  const style = { fg: 16, bg: nearestColour(colour), bold: true, standsOut: true };
  return { small: glyph, large: [` ${glyph} `, ` ${glyph} `], style };
}

export function skinOf(game: GameId, theme: Theme): Skin {
  const { look } = GAMES[game];
  const plain = Object.entries(look.pieces).flatMap(([kind, piece]) => [
    [kind, plainSprite(piece)],
    ...(piece.home ? [[`${kind}AtHome`, plainSprite(piece.home)]] : []),
  ]);
  return { ...theme, look, sprites: { ...Object.fromEntries(plain), ...theme.sprites } };
}
