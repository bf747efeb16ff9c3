import { Box, type BoxProps, type DOMElement } from 'ink';
import { createContext, type ReactElement, type ReactNode, useContext, useLayoutEffect, useRef } from 'react';
import type { Region as PaintedRegion, Painter } from '../terminal/painter.ts';

export const PainterContext = createContext<Painter | null>(null);

interface Props extends BoxProps, Omit<PaintedRegion, 'element'> {
  readonly children?: ReactNode;
}

/** A box that takes clicks, or whose rows are drawn once Ink has given it a size. */
export function Region({ draw, click, children, ...box }: Props): ReactElement {
  const painter = useContext(PainterContext);
  const ref = useRef<DOMElement>(null);
  useLayoutEffect(() => (ref.current ? painter?.add({ element: ref.current, draw, click }) : undefined));
  return (
    <Box ref={ref} {...box}>
      {children}
    </Box>
  );
}
