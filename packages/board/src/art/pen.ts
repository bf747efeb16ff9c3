/** Artwork is drawn in a square of 100 by 100 units, whatever the size of a cell. */
export type Pen = CanvasRenderingContext2D;

/** Outlines, and lettering on the pieces, which are bright in both schemes. */
export const OUTLINE = '#2c2540';

export function fill(pen: Pen, colour: string, path: string): void {
  pen.fillStyle = colour;
  pen.fill(new Path2D(path));
}

export function stroke(pen: Pen, colour: string, width: number, path: string): void {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.lineCap = 'round';
  pen.lineJoin = 'round';
  pen.stroke(new Path2D(path));
}

export function outlined(pen: Pen, colour: string, path: string): void {
  stroke(pen, OUTLINE, 7, path);
  fill(pen, colour, path);
}

export function oval(x: number, y: number, across: number, down: number = across): string {
  return `M${x - across} ${y}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0z`;
}

export function slab(x: number, y: number, width: number, height: number, radius: number): string {
  const [across, down] = [width - 2 * radius, height - 2 * radius];
  const turn = (right: number, below: number): string =>
    `a${radius} ${radius} 0 0 1 ${right * radius} ${below * radius}`;
  return `M${x + radius} ${y}h${across}${turn(1, 1)}v${down}${turn(-1, 1)}h${-across}${turn(-1, -1)}v${-down}${turn(1, -1)}z`;
}

export function write(pen: Pen, colour: string, size: number, text: string, x: number, y: number): void {
  pen.font = `700 ${size}px ui-rounded, system-ui, sans-serif`;
  pen.fillStyle = colour;
  pen.textAlign = 'center';
  // Figures and capitals are about 0.72 em high; this centres them on y.
  pen.fillText(text, x, y + size * 0.36);
}
