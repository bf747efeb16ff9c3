import type { Play, View } from '@gridwise/core/frontend';
import type { ReactNode } from 'react';
import { Note } from '../app/Note.tsx';

function Figures({ className, figures }: { className: string; figures: View['counters'] }): ReactNode {
  if (figures.length === 0) return null;
  return (
    <dl className={className}>
      {figures.map(({ label, value }, at) => (
        <div key={label === figures[at - 1]?.label ? `${label} again` : label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Counters({ view }: { view: View }): ReactNode {
  return <Figures className="counters" figures={view.counters} />;
}

export function Records({ view }: { view: View }): ReactNode {
  return <Figures className="records" figures={view.records} />;
}

export function Meter({ view: { meter } }: { view: View }): ReactNode {
  if (!meter) return null;
  const percent = Math.round(meter.chance * 100);
  return (
    <div className="meter">
      <span className="badge M" aria-hidden="true">
        M
      </span>
      <p>{`M's win chance: ${meter.exact ? '' : 'about '}${percent}%`}</p>
      <div className="track">
        <div style={{ width: `${percent}%` }} />
      </div>
      <span className="badge L" aria-hidden="true">
        L
      </span>
    </div>
  );
}

/** One place for what the game has to say. On a phone it holds the rules while there is nothing else. */
export function Status({ view }: { view: View }): ReactNode {
  const { search, message, warning, playback } = view;
  const typed = view.typed?.text;
  const isQuiet = !search && !message && !typed && !playback;
  return (
    <div className="status">
      {warning && <Note tone="warning" text={warning} role="alert" />}
      {search && (
        <label className="note">
          {search.label}
          <progress value={search.fraction} />
        </label>
      )}
      {typed && (
        <p className="note">
          {view.typed?.label}: <strong>{typed}</strong> <kbd>Enter</kbd>
        </p>
      )}
      {message && (!search || view.list) && !typed && <Note {...message} />}
      {isQuiet && !view.ending && !view.review && !view.list && <p className="brief">{view.rules.join(' ')}</p>}
    </div>
  );
}

export function Timeline({ view: { timeline, playback }, play }: { view: View; play: Play }): ReactNode {
  if (!timeline) return null;
  const { at, length } = timeline;
  return (
    <div className={length === 0 ? 'timeline empty' : 'timeline'}>
      <input
        type="range"
        aria-label="Timeline"
        aria-valuetext={`Move ${at} of ${length}`}
        max={length}
        value={at}
        onChange={({ target }) => play.seek(target.valueAsNumber)}
      />
      <span>{`${at} / ${length}${playback?.running ? `, ${playback.speed} a second` : ''}`}</span>
    </div>
  );
}
