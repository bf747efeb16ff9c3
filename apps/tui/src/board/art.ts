// The default theme's drawings of Sokoban, from the largest to the smallest. They use only quarter blocks, the right
// half block and ASCII, since terminals disagree on the width of the other blocks and of the line-drawing characters.

/** Rows of glyphs, then the same rows as the letters of their inks. `art-scale.ts` says what each letter paints. */
export type Drawing = readonly (readonly [glyphs: string, inks: string])[];

export interface ArtSize {
  readonly goal: Drawing;
  readonly box: Drawing;
  readonly boxAtHome: Drawing;
  readonly keeper: Drawing;
}

export const ART_SIZES: readonly ArtSize[] = [
  {
    goal: [
      ['        ', '........'],
      ['  ▗▟▙▖  ', '..gggg..'],
      ['  ▝▜▛▘  ', '..gggg..'],
      ['        ', '........'],
    ],
    box: [
      ['▐ ▚  ▞ ▐', 'cbbbbbbd'],
      ['▐  ><  ▐', 'cbbEEbbd'],
      ['▐ ▞  ▚ ▐', 'cbbbbbbd'],
      ['▐      ▐', 'eEEEEEEF'],
    ],
    boxAtHome: [
      ['▐      ▐', 'cbbbbbbd'],
      ['▐ ▗▟▙▖ ▐', 'cwwwwwwd'],
      ['▐ ▝▜▛▘ ▐', 'cwwwwwwd'],
      ['▐      ▐', 'eEEEEEEF'],
    ],
    keeper: [
      ['  ▟  ▙  ', '..kKKk..'],
      ['  ∙  ∙  ', '..ffff..'],
      ['▗▟ @@ ▙▖', 'kkKKKKkk'],
      ['  ▐▘▝▐  ', '..kkkl..'],
    ],
  },
  {
    goal: [
      ['  ▗▖  ', '..gg..'],
      [' ▐  ▐ ', '.gGGh.'],
      ['  ▝▘  ', '..gg..'],
    ],
    box: [
      ['▐ \\/ ▐', 'cbbbbd'],
      ['▐ /\\ ▐', 'cbbbbd'],
      ['▐    ▐', 'eEEEEF'],
    ],
    boxAtHome: [
      ['▐ ** ▐', 'cwwwwd'],
      ['▐ ** ▐', 'cwwwwd'],
      ['▐    ▐', 'eEEEEF'],
    ],
    keeper: [
      [' ▟  ▙ ', '.kKKk.'],
      ['  ∙∙  ', '.ffff.'],
      ['▝▜@@▛▘', 'kkKKkk'],
    ],
  },
  {
    goal: [
      [' ▗▖ ', '.gg.'],
      [' ▝▘ ', '.gg.'],
    ],
    box: [
      ['▐\\/▐', 'cbbd'],
      ['▐/\\▐', 'eEEF'],
    ],
    boxAtHome: [
      ['▐**▐', 'cwwd'],
      ['▐  ▐', 'eEEF'],
    ],
    keeper: [
      ['▐∙∙▐', 'sfft'],
      ['▟@@▙', 'kKKk'],
    ],
  },
];
