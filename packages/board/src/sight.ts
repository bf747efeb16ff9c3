import type { Scene } from '@gridwise/core';
import type { Mark } from '@gridwise/core/frontend';
import type { Skin } from './skin.ts';

/** All that is on a board. */
export interface Sight {
  readonly skin: Skin;
  readonly scene: Scene;
  readonly marks?: readonly Mark[];
  readonly shades?: Uint8Array | null;
  readonly picture?: ImageBitmap | null;
}
