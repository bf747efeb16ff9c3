import { GAMES, type GameId, type LevelSet } from '@gridwise/core/frontend';
import { shippedSets } from '@gridwise/levels/frontend';
import type { ReactNode } from 'react';
import { address } from '../app/route.ts';

/** Above a shipped collection's levels, the way to each of the others. */
export function ShippedLinks({ game, shown }: { game: GameId; shown: LevelSet }): ReactNode {
  const { files } = GAMES[game];
  if (!files || shown.index === undefined) return null;
  return (
    <nav className="row" aria-label="Collections">
      {shippedSets(files.kind).map(({ id, title, about }) => (
        <a
          key={id}
          className={id === shown.id ? 'button main' : 'button'}
          href={address(files.page, { [files.parameter]: id })}
          aria-current={id === shown.id && 'page'}
          title={about}
        >
          {title}
        </a>
      ))}
    </nav>
  );
}
