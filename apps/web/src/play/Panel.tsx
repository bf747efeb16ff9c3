import type { Play, Review, View } from '@gridwise/core/frontend';
import { type CSSProperties, lazy, type ReactNode, Suspense } from 'react';

const ListPanel = lazy(() => import('./ListPanel.tsx'));

const CHART = { width: 280, height: 90 } as const;

/** M's win chance round by round, with the costly moves as dots and the shown round as a line. */
function Chart({ review: { chances, moments }, at }: { review: Review; at: number }): ReactNode {
  const { width, height } = CHART;
  const x = (round: number): number => (round / (chances.length - 1)) * width;
  const y = (round: number): number => (1 - chances[round]) * height;
  const line = `M${chances.map((_, round) => `${x(round)} ${y(round)}`).join(' ')}`;
  const percent = (round: number): string => `${Math.round(chances[round] * 100)}%`;
  const label = `M's win chance round by round: ${percent(0)} at the start, ${percent(at)} after round ${at}`;
  return (
    <svg className="chart" viewBox={`-20 -6 ${width + 26} ${height + 12}`} role="img" aria-label={label}>
      <rect className="theirs" width={width} height={height} />
      <path className="ours" d={`${line}V${height}H0z`} />
      <path className="even" d={`M0 ${height / 2}H${width}`} />
      <path className="line" d={line} />
      <path className="now" d={`M${x(at)} -4V${height + 4}`} />
      {moments.map((moment) => (
        <circle key={moment.text} cx={x(moment.at)} cy={y(moment.at)} r="4" />
      ))}
      <text x="-19" y="11">
        M
      </text>
      <text x="-17" y={height}>
        L
      </text>
    </svg>
  );
}

function Lines({ lines }: { lines: readonly string[] }): ReactNode {
  return lines.map((line) => <p key={line}>{line}</p>);
}

/** The rules while the game is on, then its end, then the review. */
export function Panel({ view, play }: { view: View; play: Play }): ReactNode {
  const { review, ending } = view;
  const at = view.timeline?.at ?? 0;
  if (view.list)
    return (
      <Suspense>
        <ListPanel list={view.list} view={view} play={play} />
      </Suspense>
    );
  if (review) {
    return (
      <section className="panel review" aria-label="Review">
        <h2>Review</h2>
        <Lines lines={review.summary} />
        {review.moments.map((moment) => (
          <button
            key={moment.text}
            type="button"
            className="moment"
            aria-current={moment.at === at}
            onClick={() => play.seek(moment.at)}
          >
            {moment.text}
          </button>
        ))}
        {review.chances.length > 1 && <Chart review={review} at={at} />}
        {review.figures && <p className="figures">{review.figures.join(' ')}</p>}
      </section>
    );
  }
  if (ending) {
    return (
      <section className={`panel ending ${ending.tone}`} aria-label="Result">
        <h2>{ending.headline}</h2>
        <Lines lines={ending.lines} />
      </section>
    );
  }
  return (
    <section className="panel rules" aria-label="Rules">
      <h2>How to play</h2>
      <Lines lines={view.rules} />
    </section>
  );
}

const SCRAPS = Array.from({ length: 36 }, (_, at) => at);

export function Confetti(): ReactNode {
  return (
    <div className="confetti">
      {SCRAPS.map((at) => (
        <i
          key={at}
          style={{ '--angle': `${at * 137.5}deg`, '--reach': 0.35 + ((at * 7) % 11) / 16 } as CSSProperties}
        />
      ))}
    </div>
  );
}
