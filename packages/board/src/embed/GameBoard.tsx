import { type CSSProperties, type ReactElement, useEffect, useRef } from 'react';
import { type BoardOptions, mount } from './index.ts';

export type { BoardOptions, Standing } from './index.ts';

export interface GameBoardProps extends BoardOptions {
  readonly className?: string;
  readonly style?: CSSProperties;
}

/** A playable board. It starts anew when an option changes its value, but not when a callback does. */
export function GameBoard({ className, style, onChange, onFinish, ...options }: GameBoardProps): ReactElement {
  const element = useRef<HTMLDivElement>(null);
  const callbacks = useRef({ onChange, onFinish });
  useEffect(() => {
    callbacks.current = { onChange, onFinish };
  });
  const written = JSON.stringify(options);
  useEffect(() => {
    const board = mount(element.current as Element, {
      ...JSON.parse(written),
      onChange: (standing) => callbacks.current.onChange?.(standing),
      onFinish: (standing) => callbacks.current.onFinish?.(standing),
    });
    return board.destroy;
  }, [written]);
  return <div ref={element} className={className} style={style} />;
}
