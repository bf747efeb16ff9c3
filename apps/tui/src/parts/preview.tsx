import { type Maze, type Scene, type SokobanLevel, sokoban } from '@gridwise/core';
import type { ReactElement } from 'react';
import { drawBoard, place, scaleFor } from '../board/board.ts';
import type { Theme } from '../board/themes.ts';
import type { Area } from '../terminal/painter.ts';
import { Region } from './region.tsx';

export function levelScene(level: SokobanLevel): Scene {
  return sokoban.scene(sokoban.start(level, 0));
}

export function mazeScene(grid: Maze): Scene {
  return { grid, pieces: [], focus: 0 };
}

/** A board to look at, as large as the free room allows. */
export function Preview({ scene, theme }: { scene: Scene | null; theme: Theme }): ReactElement {
  const draw = (area: Area): string[] =>
    scene ? drawBoard({ scene }, theme, place(scene, scaleFor(scene, theme, area, true), area), area) : [];
  return <Region flexGrow={1} draw={draw} />;
}
