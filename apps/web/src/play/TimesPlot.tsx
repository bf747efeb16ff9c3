import { count } from '@gridwise/core/frontend';
import { memo, type ReactNode } from 'react';

const [WIDTH, HEIGHT] = [250, 60];

/** A dot for each time, and a line for the best so far. The slowest twentieth sit on the top edge. */
export const TimesPlot = memo(function TimesPlot({ times }: { times: readonly number[] }): ReactNode {
  const sorted = times.toSorted((a, b) => a - b);
  const [least, most] = [sorted[0], sorted[Math.ceil((sorted.length - 1) * 0.95)]];
  const x = (at: number): string => ((at / (times.length - 1)) * WIDTH).toFixed(1);
  const y = (time: number): string => (Math.max(0, (most - time) / (most - least || 1)) * HEIGHT).toFixed(1);
  const seconds = (time: number): string => `${(time / 1000).toFixed(1)} s`;
  let best = times[0];
  const steps = times.map((time, at) => {
    if (time >= best) return '';
    best = time;
    return `H${x(at)}V${y(time)}`;
  });
  const label = `The times of ${count(times.length, 'solve')}, from ${seconds(times[0])} to ${seconds(times[times.length - 1])}`;
  return (
    <svg className="chart times" viewBox={`-48 -7 ${WIDTH + 54} ${HEIGHT + 14}`} role="img" aria-label={label}>
      <path
        className="dots"
        strokeWidth={times.length > 200 ? 1.5 : 4}
        d={times.map((time, at) => `M${x(at)} ${y(time)}h0`).join('')}
      />
      <path className="line" d={`M0 ${y(times[0])}${steps.join('')}H${WIDTH}`} />
      <text x="-47" y="4">
        {seconds(most)}
      </text>
      <text x="-47" y={HEIGHT + 4}>
        {seconds(least)}
      </text>
    </svg>
  );
});
