import { sokoban } from '@gridwise/core';
import { count, type LevelStanding, recordsInWords } from '@gridwise/core/frontend';
import type { SokobanEntry } from '@gridwise/levels';
import { difficultyOf } from '@gridwise/levels/frontend';
import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { Theme } from '../../board/themes.ts';
import { Preview } from '../../parts/preview.tsx';
import { cut, Paragraph } from '../../parts/text.tsx';
import { QUIET, STRONG, TONES } from '../../terminal/style.ts';

export function Details({
  entry,
  standing,
  theme,
}: {
  entry: SokobanEntry;
  standing?: LevelStanding | null;
  theme: Theme;
}): ReactElement {
  const { title, author, number, width, height, boxes, level, problems } = entry;
  const best = standing?.best;
  const difficulty = difficultyOf(entry, standing);
  const faults = problems
    .filter(({ severity }) => severity === 'error')
    .slice(0, 4)
    .map(({ line, column, message }) => (line ? `Line ${line}, column ${column ?? 1}: ${message}` : message));
  return (
    <Box flexDirection="column" flexGrow={1} flexBasis={0} overflowY="hidden">
      <Paragraph style={STRONG}>{cut(title ?? `Level ${number}`, 72)}</Paragraph>
      {author && <Paragraph>{cut(`by ${author}`, 72)}</Paragraph>}
      <Paragraph
        style={QUIET}
      >{`${width}x${height}, ${count(boxes, 'box', 'boxes')}${difficulty ? `, difficulty ${difficulty}` : ''}`}</Paragraph>
      {best && (
        <Paragraph style={TONES.good}>
          {recordsInWords(best)
            .map((words) => `Your best: ${words}`)
            .join('\n')}
        </Paragraph>
      )}
      {!level && <Paragraph style={TONES.warning}>{["\nThis level can't be played.", ...faults].join('\n')}</Paragraph>}
      <Preview glimpse={level && { game: sokoban.id, scene: sokoban.scene(sokoban.start(level, 0)) }} theme={theme} />
    </Box>
  );
}
