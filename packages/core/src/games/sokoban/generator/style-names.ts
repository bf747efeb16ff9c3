/** The kinds of level that the generator makes. The first is the default. */
export const LEVEL_STYLES = ['classic', 'gallery', 'warehouse'] as const;

export type LevelStyle = (typeof LEVEL_STYLES)[number];
