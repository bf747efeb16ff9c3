import {
  count,
  describeImport,
  describeNew,
  followStandings,
  importSolutions,
  type LevelSet,
  type LevelStanding,
  type Standings,
  type View,
} from '@gridwise/core/frontend';
import type { SokobanEntry } from '@gridwise/levels';
import { difficultyOf, type Listing, listLevels, WHOLE_LIST } from '@gridwise/levels/frontend';
import { fit } from '../../parts/text.tsx';
import { CHOSEN, PLAIN, QUIET, styled, TONES } from '../../terminal/style.ts';
import type { Screen, ScreenStack } from '../screen-stack.ts';
import { Details } from './details.tsx';
import { SearchList } from './search-list.tsx';

/** How each collection was last searched and sorted, for coming back to its list. */
const listings = new WeakMap<object, Listing>();

function stateOf(entry: SokobanEntry, standing: LevelStanding | null | undefined): string {
  if (!entry.level) return 'broken';
  if (standing?.solved) return standing.hinted ? 'hinted' : 'solved';
  return standing?.started ? 'begun' : '';
}

/** Solved marks are read once `saved` resolves. */
export function levelBrowser(
  stack: ScreenStack,
  { id, title, levels, chapters = [] }: LevelSet<SokobanEntry>,
  index: number,
  saved: Promise<void>,
  pick: (index: number) => Promise<void>,
): Screen {
  const { progress } = stack.services;
  const chapterAt = new Map(chapters.map((chapter) => [chapter.first + 1, chapter.title]));
  let listing = listings.get(levels) ?? WHOLE_LIST;
  let standings: Standings['levels'] = [];
  let solved: number | null = null;
  let reading = { aborted: false };
  let offer: string | null = null;
  let notice: View['message'] = null;

  function row(entry: SokobanEntry, isChosen: boolean, width: number): string {
    const standing = standings[entry.number - 1];
    const state = stateOf(entry, standing);
    const difficulty = String(difficultyOf(entry, standing) ?? '').padStart(3);
    const number = String(entry.number).padStart(String(levels.length).length);
    const name = fit(
      `${isChosen ? '>' : ' '} ${number} ${entry.title ?? `Level ${entry.number}`}`,
      width - state.length - 6,
    );
    if (isChosen) return styled(`${name} ${state} ${difficulty} `, CHOSEN);
    const tone = state === 'broken' ? TONES.warning : state === 'solved' ? TONES.good : QUIET;
    return `${styled(name, entry.level ? PLAIN : QUIET)} ${styled(state, tone)} ${styled(difficulty, QUIET)}`;
  }

  function find(query: string): SokobanEntry[] {
    listing = { ...listing, query };
    listings.set(levels, listing);
    return listLevels(levels, listing, standings);
  }

  const list: SearchList<SokobanEntry> = new SearchList(
    stack,
    {
      find,
      row,
      pick: ({ level, number }) => (level ? pick(number - 1) : undefined),
      heading: ({ number }) =>
        list.found.length === levels.length && !listing.isByDifficulty && !list.query
          ? chapterAt.get(number)
          : undefined,
    },
    listing.query,
  );
  list.refresh(levels[index]);

  async function load(): Promise<void> {
    reading.aborted = true;
    reading = { aborted: false };
    const signal = reading;
    const show = (read: Standings): void => {
      ({ levels: standings, solved } = read);
      list.refresh();
      stack.changed();
    };
    await followStandings(
      progress,
      levels.map(({ level }) => level),
      index,
      show,
      signal,
    );
    if (signal.aborted) return;
    const trial = id === undefined ? await importSolutions(progress, levels, { isTrial: true }) : null;
    offer = trial?.ok ? describeNew(trial.value) : null;
    stack.changed();
  }

  async function importAll(): Promise<void> {
    const onProgress = (share: number): void => {
      notice = { tone: 'plain', text: `Importing [${'#'.repeat(Math.round(20 * share)).padEnd(20, '-')}]` };
      stack.changed();
    };
    const report = await importSolutions(progress, levels, { onProgress });
    notice = report.ok ? { tone: 'good', text: describeImport(report.value) } : { tone: 'warning', text: report.error };
    await load();
  }

  function change(changes: Partial<Listing>): void {
    listing = { ...listing, ...changes };
    list.refresh();
  }

  saved.then(load).catch((error) => stack.fail(error));
  return {
    key(key) {
      notice = null;
      if (key === 'Tab') return change({ isUnsolvedOnly: !listing.isUnsolvedOnly });
      if (key === 'Ctrl+d') return change({ isByDifficulty: !listing.isByDifficulty });
      return key === 'Ctrl+y' && offer ? importAll() : list.key(key);
    },
    async close() {
      reading.aborted = true;
    },
    paste: list.paste,
    wheel: list.step,
    render() {
      const { chosen, found, query } = list;
      const kind = listing.isUnsolvedOnly ? 'unsolved level' : 'level';
      return list.render({
        title,
        detail: `${count(levels.length, 'level')}, ${solved === null ? 'counting the solved' : `${solved} solved`}`,
        advice:
          query || listing.isUnsolvedOnly
            ? `${count(found.length, kind)} found`
            : 'type a number, a title or an author',
        verb: 'play',
        shortcuts: [
          { keys: 'Tab', label: listing.isUnsolvedOnly ? 'all' : 'unsolved' },
          { keys: 'Ctrl+D', label: listing.isByDifficulty ? 'by number' : 'by difficulty' },
        ],
        notice:
          notice ?? (offer ? { tone: 'plain', text: `This file has ${offer}. If yours, Ctrl+Y imports them.` } : null),
        details: chosen && <Details entry={chosen} standing={standings[chosen.number - 1]} theme={stack.theme} />,
      });
    },
  };
}
