import type { Play, View } from '@gridwise/core/frontend';
import { Box } from 'ink';
import type { ReactElement } from 'react';
import stringWidth from 'string-width';
import type { Skin } from '../../board/skin.ts';
import { fieldRow } from '../../parts/field.ts';
import { Heading, legendRows, Page, Rows } from '../../parts/page.tsx';
import { Line, Paragraph, packRows } from '../../parts/text.tsx';
import { QUIET, STRONG, styled, TONES } from '../../terminal/style.ts';
import type { BoardPane } from './board-pane.tsx';
import { bar, meterRow, Timeline } from './gauges.tsx';
import { layoutFor, PANEL_GAP, PANEL_WIDTH } from './layout.ts';
import { Notes } from './notes.tsx';

interface Props {
  readonly view: View;
  readonly play: Play;
  readonly skin: Skin;
  readonly pane: BoardPane;
  /** From the terminal itself, such as a problem in a watched file. */
  readonly notice: View['message'];
}

const METER_WIDTH = 24;

function Status({ view, notice, width }: Pick<Props, 'view' | 'notice'> & { width: number }): ReactElement {
  const { search, playback, typed, warning, message, report } = view;
  const lead =
    (search && `${search.label} [${bar(search.fraction, Math.min(20, width - search.label.length - 3))}]`) ??
    (playback && styled(playback.running ? `Playing ${playback.speed}/s` : 'Paused', STRONG)) ??
    (typed && `${typed.label}: ${fieldRow(typed.text, 4)}`);
  return (
    <Box flexDirection="column" flexShrink={0}>
      {warning && <Paragraph style={TONES.warning}>{warning}</Paragraph>}
      {notice && <Paragraph style={TONES[notice.tone]}>{notice.text}</Paragraph>}
      {report && <Paragraph style={TONES[report.tone]}>{report.text}</Paragraph>}
      <Box columnGap={2} flexWrap="wrap" flexShrink={0}>
        {lead && <Line>{lead}</Line>}
        {message && (
          <Box flexDirection="column" width={Math.min(width, stringWidth(message.text))}>
            <Paragraph style={TONES[message.tone]}>{message.text}</Paragraph>
          </Box>
        )}
      </Box>
    </Box>
  );
}

function Panel({ view, play, pane }: Props): ReactElement {
  const row = (label: string, value: string, isMain: boolean): string => {
    const gap = ' '.repeat(Math.max(1, PANEL_WIDTH - label.length - value.length));
    return isMain ? label + gap + styled(value, STRONG) : styled(label + gap + value, QUIET);
  };
  return (
    <Box flexDirection="column" width={PANEL_WIDTH} flexShrink={0} overflowY="hidden">
      {!view.review && (
        <>
          <Rows>{view.counters.map(({ label, value }) => row(label, value, true))}</Rows>
          <Rows>{view.records.map(({ label, value }) => row(label, value, false))}</Rows>
        </>
      )}
      {view.meter && !view.review && <Line>{meterRow(view.meter, PANEL_WIDTH)}</Line>}
      {view.timeline && <Timeline view={view} play={play} width={PANEL_WIDTH} />}
      <Line />
      <Notes view={view} play={play} isWide={false} />
      {!view.ending && !view.review && !view.list && pane.signs()}
    </Box>
  );
}

/** The counters, the records and the meter or the timeline, side by side. */
function Strip({ view, play, width }: Props & { width: number }): ReactElement {
  const hasGauge = width >= 70 && (view.meter !== null || view.timeline !== null);
  const figures = [...view.counters, ...view.records];
  const rows = packRows(
    figures,
    hasGauge ? width - METER_WIDTH - 2 : width,
    2,
    (each) => each.label.length + each.value.length + 1,
  );
  const text = (figure: (typeof figures)[number]): string =>
    view.counters.includes(figure)
      ? `${figure.label} ${styled(figure.value, STRONG)}`
      : styled(`${figure.label} ${figure.value}`, QUIET);
  return (
    <Box flexShrink={0} justifyContent="space-between" flexWrap="wrap">
      <Rows>{rows.slice(0, 2).map((row) => row.map(text).join('  '))}</Rows>
      {view.meter && !view.review ? (
        <Line>{meterRow(view.meter, Math.min(width, METER_WIDTH))}</Line>
      ) : (
        hasGauge && <Timeline view={view} play={play} width={METER_WIDTH} />
      )}
    </Box>
  );
}

export function GamePage(props: Props): ReactElement {
  const { view, play, skin, pane, notice } = props;
  const { kind, space } = layoutFor(view, skin);
  const { width, height } = space;
  // A tiny window keeps the board, and gives up the rules first and the keys next.
  const legend = legendRows(
    view.controls.filter(({ primary }) => primary),
    width,
  ).slice(0, Math.floor(height / 5));
  const hasNotes = height >= 16 || (height >= 8 && (view.ending ?? view.review ?? view.list) !== null);
  return (
    <Page space={space}>
      {height >= 6 && <Heading title={view.title} detail={view.subtitle} width={width} />}
      {kind === 'side' ? (
        <Box flexGrow={1} flexBasis={0} columnGap={PANEL_GAP} marginTop={1}>
          {pane.board()}
          <Panel {...props} />
        </Box>
      ) : (
        <>
          {hasNotes && (
            <Box
              flexDirection="column"
              flexShrink={0}
              height={view.review ? Math.floor(height / 4) : undefined}
              overflowY="hidden"
            >
              <Notes view={view} play={play} isWide={true} />
            </Box>
          )}
          {height >= 4 && <Strip {...props} width={width} />}
          {pane.board()}
        </>
      )}
      <Box
        flexDirection="column"
        flexShrink={0}
        justifyContent="flex-end"
        minHeight={height < 10 ? 0 : kind === 'side' ? 4 : 2}
      >
        {height >= 10 && <Status view={view} notice={notice} width={width} />}
        <Rows>{legend}</Rows>
      </Box>
    </Page>
  );
}
