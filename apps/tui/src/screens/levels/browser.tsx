import { sokoban } from '@gridwise/core';
import { count, type LevelSet, type LevelStanding, standings as readStandings } from '@gridwise/core/frontend';
import type { SokobanEntry } from '@gridwise/levels';
import { printable, searchLevels } from '@gridwise/levels/frontend';
import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { Theme } from '../../board/themes.ts';
import { follow, type Span } from '../../board/viewport.ts';
import { edit, fieldRow } from '../../parts/field.ts';
import { Heading, legendRows, Page, pageSize, Rows } from '../../parts/page.tsx';
import { Preview } from '../../parts/preview.tsx';
import { Region } from '../../parts/region.tsx';
import { cut, fit, Line, Paragraph } from '../../parts/text.tsx';
import { ACCENT, CHOSEN, PLAIN, QUIET, STRONG, styled, TONES } from '../../terminal/style.ts';
import type { Screen, ScreenStack } from '../screen-stack.ts';

const SHORTCUTS = [
  { keys: 'Up/Down', label: 'choose' },
  { keys: 'Left/Right', label: 'page' },
  { keys: 'Enter', label: 'play' },
  { keys: 'Esc', label: 'back' },
];

/** A level, or the title of the chapter that begins below. */
type Row = SokobanEntry | string;

function stateOf(entry: SokobanEntry, standing: LevelStanding | null | undefined): string {
  if (!entry.level) return 'broken';
  if (standing?.solved) return standing.hinted ? 'hinted' : 'solved';
  return standing?.started ? 'begun' : '';
}

function Details({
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
  const faults = problems
    .filter(({ severity }) => severity === 'error')
    .slice(0, 4)
    .map(({ line, column, message }) => (line ? `Line ${line}, column ${column ?? 1}: ${message}` : message));
  return (
    <Box flexDirection="column" flexGrow={1} flexBasis={0} overflowY="hidden">
      <Paragraph style={STRONG}>{cut(title ?? `Level ${number}`, 72)}</Paragraph>
      {author && <Paragraph>{cut(`by ${author}`, 72)}</Paragraph>}
      <Paragraph style={QUIET}>{`${width}x${height}, ${count(boxes, 'box', 'boxes')}`}</Paragraph>
      {best && (
        <Paragraph
          style={TONES.good}
        >{`Your best: ${count(best.moves, 'move')}, ${count(best.pushes, 'push', 'pushes')}`}</Paragraph>
      )}
      {!level && <Paragraph style={TONES.warning}>{["\nThis level can't be played.", ...faults].join('\n')}</Paragraph>}
      <Preview glimpse={level && { game: sokoban.id, scene: sokoban.scene(sokoban.start(level, 0)) }} theme={theme} />
    </Box>
  );
}

/** Solved marks are read once `saved` resolves. Only the rows in sight are drawn. */
export function levelBrowser(
  stack: ScreenStack,
  { title, levels, chapters = [] }: LevelSet<SokobanEntry>,
  index: number,
  saved: Promise<void>,
  pick: (index: number) => Promise<void>,
): Screen {
  let query = '';
  let found: readonly SokobanEntry[] = levels;
  let at = index;
  let span: Span | undefined;
  let standings: (LevelStanding | null)[] = [];
  const chapterAt = new Map(chapters.map((chapter) => [chapter.first + 1, chapter.title]));
  saved
    .then(async () => {
      standings = await readStandings(
        stack.services.progress,
        levels.map(({ level }) => level),
      );
      stack.changed();
    })
    .catch((error) => stack.fail(error));

  function search(text: string): void {
    const chosen = found[at];
    query = text;
    found = query.trim() ? searchLevels(levels, query) : levels;
    at = query.trim() ? 0 : Math.max(0, found.indexOf(chosen));
  }

  function step(by: number): void {
    at = Math.max(0, Math.min(found.length - 1, at + by));
  }

  function play(): Promise<void> | undefined {
    return found[at]?.level ? pick(found[at].number - 1) : undefined;
  }

  function rowText(row: Row, width: number): string {
    if (typeof row === 'string') return styled(cut(row, width), ACCENT);
    const state = stateOf(row, standings[row.number - 1]);
    const number = String(row.number).padStart(String(levels.length).length);
    const name = fit(
      `${row === found[at] ? '>' : ' '} ${number} ${row.title ?? `Level ${row.number}`}`,
      width - state.length - 2,
    );
    if (row === found[at]) return styled(`${name} ${state} `, CHOSEN);
    const tone = state === 'broken' ? TONES.warning : state === 'solved' ? TONES.good : QUIET;
    return `${styled(name, row.level ? PLAIN : QUIET)} ${styled(state, tone)}`;
  }

  return {
    key(key) {
      const page = span?.count ?? 10;
      const steps: Record<string, number> = {
        ...{ ArrowUp: -1, ArrowLeft: -page, PageUp: -page, Home: -found.length },
        ...{ ArrowDown: 1, ArrowRight: page, PageDown: page, End: found.length },
      };
      if (key === 'Enter') return play();
      if (key === 'Escape') return query ? search('') : stack.pop();
      if (key in steps) return step(steps[key]);
      const edited = edit(query, key);
      return edited === null ? undefined : search(edited);
    },
    paste: (text) => search(query + printable(text)),
    wheel: step,
    render() {
      const space = pageSize({ width: 110, height: 36 });
      const legend = legendRows(SHORTCUTS, space.width);
      const listWidth = space.width < 56 ? space.width : Math.floor(space.width * 0.46);
      const rows = found.flatMap((entry): Row[] => {
        const chapter = query ? undefined : chapterAt.get(entry.number);
        return chapter ? [chapter, entry] : [entry];
      });
      span = follow(span, rows.indexOf(found[at]), space.height - 4 - legend.length, rows.length);
      const inSight = rows.slice(span.first, span.first + span.count);
      const click = (_: number, y: number): Promise<void> | undefined => {
        const row = inSight[y];
        if (row === found[at]) return play();
        if (typeof row === 'object') at = found.indexOf(row);
        return undefined;
      };
      const solved = standings.filter((standing) => standing?.solved).length;
      const advice = query ? `${count(found.length, 'level')} found` : 'type a number, a title or an author';
      return (
        <Page space={space}>
          <Heading title={title} detail={`${count(levels.length, 'level')}, ${solved} solved`} width={space.width} />
          <Line>{`Search: ${fieldRow(query, Math.min(30, Math.max(2, space.width - 9)))} ${styled(advice, QUIET)}`}</Line>
          <Box flexGrow={1} flexBasis={0} columnGap={3} marginY={1}>
            <Region width={listWidth} flexShrink={0} flexDirection="column" click={click}>
              <Rows>{inSight.map((row) => rowText(row, listWidth))}</Rows>
            </Region>
            {listWidth < space.width && found[at] && (
              <Details entry={found[at]} standing={standings[found[at].number - 1]} theme={stack.theme} />
            )}
          </Box>
          <Rows>{legend}</Rows>
        </Page>
      );
    },
  };
}
