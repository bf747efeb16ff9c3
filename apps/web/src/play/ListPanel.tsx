import type { List, Play, View } from '@gridwise/core/frontend';
import type { ReactNode } from 'react';
import { ControlButton } from './ControlButton.tsx';
import { TimesPlot } from './TimesPlot.tsx';

/** Each command keeps its place, also while it is absent, so a second tap never runs another. */
const PLACES = [
  'pause',
  'continue',
  'rename',
  'share',
  'optimise',
  'optimise-moves',
  'cancel',
  'snapshot',
  'delete',
  'undo',
  'import',
  'close',
];

function keepInSight(row: HTMLElement | null): void {
  row?.scrollIntoView({ block: 'nearest' });
}

export default function ListPanel({ list, view, play }: { list: List; view: View; play: Play }): ReactNode {
  return (
    <>
      <section className="panel review choices" aria-label={list.title}>
        <h2>{list.title}</h2>
        {list.times && list.times.length > 1 && <TimesPlot times={list.times} />}
        {list.summary && <p className="lines">{list.summary.join('\n')}</p>}
        {list.rows.map(({ command, label, detail }, at) => (
          <button
            key={command}
            ref={at === list.chosen && at > 0 ? keepInSight : null}
            type="button"
            className="moment"
            aria-current={at === list.chosen}
            onClick={() => play.run(command)}
          >
            <strong>{label}</strong> <small>{detail}</small>
          </button>
        ))}
      </section>
      <div className="dock of-list">
        {PLACES.map((place) => {
          const control = view.controls.find(({ command }) => command === place);
          return control ? <ControlButton key={place} control={control} onRun={play.run} /> : <span key={place} />;
        })}
      </div>
    </>
  );
}
