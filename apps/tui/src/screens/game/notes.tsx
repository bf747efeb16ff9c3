import type { Play, Review, View } from '@gridwise/core/frontend';
import { Box } from 'ink';
import type { ReactElement } from 'react';
import { Region } from '../../parts/region.tsx';
import { Line, Paragraph } from '../../parts/text.tsx';
import { ACCENT, PLAIN, QUIET, type Style, styled, type TONES } from '../../terminal/style.ts';
import { Chart } from './gauges.tsx';
import { ListNotes } from './list-notes.tsx';

const BANNERS: Readonly<Record<keyof typeof TONES, Style>> = {
  good: { fg: 231, bg: 28, bold: true, standsOut: true },
  warning: { fg: 231, bg: 124, bold: true, standsOut: true },
  plain: { fg: 231, bg: 25, bold: true, standsOut: true },
};

interface Props {
  readonly view: View;
  readonly play: Play;
  /** Above the board, where rows are few and long. */
  readonly isWide: boolean;
}

function ReviewNotes({ review, view, play, isWide }: Props & { review: Review }): ReactElement {
  const at = view.timeline?.at ?? 0;
  return (
    <Box flexDirection={isWide ? 'row' : 'column'} columnGap={2} flexShrink={0}>
      {review.chances.length > 0 && (
        <Box flexDirection="column" flexShrink={0} width={isWide ? '35%' : '100%'}>
          <Chart chances={review.chances} at={at} play={play} />
        </Box>
      )}
      <Box flexDirection="column" flexGrow={1} flexShrink={isWide ? 1 : 0}>
        <Paragraph>{review.summary.join(' ')}</Paragraph>
        {review.moments.slice(0, 5).map((moment) => (
          <Region key={`${moment.at} ${moment.text}`} flexShrink={0} click={() => play.seek(moment.at)}>
            <Box width={2} flexShrink={0}>
              <Line>{moment.at === at ? styled('>', ACCENT) : '-'}</Line>
            </Box>
            <Box flexDirection="column" flexGrow={1}>
              <Paragraph style={moment.at === at ? ACCENT : PLAIN}>{moment.text}</Paragraph>
            </Box>
          </Region>
        ))}
        {review.figures && <Paragraph style={QUIET}>{review.figures.join(' ')}</Paragraph>}
      </Box>
    </Box>
  );
}

/** The rules, until there is an ending or a review to show in their place. */
export function Notes(props: Props): ReactElement {
  const { review, ending, rules, list } = props.view;
  if (list) return <ListNotes {...props} list={list} />;
  if (review) return <ReviewNotes {...props} review={review} />;
  if (!ending) return <Paragraph style={QUIET}>{rules.join(' ')}</Paragraph>;
  return (
    <Box flexDirection={props.isWide ? 'row' : 'column'} gap={1} flexShrink={0}>
      <Box flexShrink={0} flexDirection="column">
        <Paragraph style={BANNERS[ending.tone]}>{`* ${ending.headline} *`}</Paragraph>
      </Box>
      <Box flexDirection="column" flexGrow={1} flexShrink={props.isWide ? 1 : 0}>
        <Paragraph>{ending.lines.join(props.isWide ? ' ' : '\n')}</Paragraph>
      </Box>
    </Box>
  );
}
