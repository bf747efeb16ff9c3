import type { Maze } from '@gridwise/core';
import { count } from '@gridwise/core/frontend';
import { shippedMazes } from '@gridwise/levels/shipped';
import { type ReactNode, useCallback, useState } from 'react';
import { Bar } from '../app/Bar.tsx';
import { Icon } from '../app/Icon.tsx';
import { address, type Route } from '../app/route.ts';
import { Preview } from '../board/Preview.tsx';

function MazePreview({ maze }: { maze: Maze }): ReactNode {
  return <Preview game="race" scene={useCallback(() => ({ grid: maze, pieces: [], focus: 0 }), [maze])} />;
}

/** The maze picker. Its address carries the race's other options through. */
export default function Mazes({ route }: { route: Route }): ReactNode {
  const params = Object.fromEntries(route.params);
  const [seed] = useState(() => crypto.getRandomValues(new Uint32Array(1))[0]);
  return (
    <div className="list">
      <Bar title="Mazes" subtitle="Pick the ground for the race" />
      <main>
        <ul className="cards wide">
          <li>
            <a className="card" href={address('race', { ...params, maze: 'random', seed })}>
              <span className="preview">
                <Icon name="shuffle" />
              </span>
              <strong>Random maze</strong>
              <small>A new one each time</small>
            </a>
          </li>
          {shippedMazes().map(({ id, title, maze, width, height, cells }) => (
            <li key={id}>
              <a className="card" href={address('race', { ...params, maze: id })}>
                {maze && <MazePreview maze={maze} />}
                <strong>{title ?? id}</strong>
                <small>{`${width}×${height}, ${count(cells, 'cell')}`}</small>
              </a>
            </li>
          ))}
        </ul>
      </main>
    </div>
  );
}
