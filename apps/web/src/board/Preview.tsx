import type { Scene } from '@gridwise/core';
import type { GameId } from '@gridwise/core/frontend';
import { type ReactNode, useEffect, useRef } from 'react';
import { useLook } from '../app/settings.ts';
import { confine, sizeToFit } from './camera.ts';
import { AT_REST } from './motion.ts';
import { createPainter } from './painter.ts';

interface PreviewProps {
  game: GameId;
  /** Called once the preview nears the window, and again when this function changes. */
  scene(): Scene;
  picture?: ImageBitmap | null;
}

/** A still picture of a board. */
export function Preview({ game, scene, picture }: PreviewProps): ReactNode {
  const ref = useRef<HTMLCanvasElement>(null);
  const look = useLook(game);
  useEffect(() => {
    const canvas = ref.current as HTMLCanvasElement;
    const observer = new IntersectionObserver(
      (entries) => {
        if (!entries.some((entry) => entry.isIntersecting)) return;
        observer.disconnect();
        canvas.width = Math.round(canvas.clientWidth * devicePixelRatio);
        canvas.height = Math.round(canvas.clientHeight * devicePixelRatio);
        const shown = scene();
        const camera = confine({ x: 0, y: 0, size: sizeToFit(shown.grid, canvas) }, shown.grid, canvas);
        createPainter(canvas)({ look, scene: shown, picture }, camera, AT_REST, 0);
      },
      { rootMargin: '200px' },
    );
    observer.observe(canvas);
    return () => observer.disconnect();
  }, [look, scene, picture]);
  return <canvas ref={ref} className="preview" />;
}
