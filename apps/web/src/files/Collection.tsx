import { count, followStandings, type GameId, type LevelSet, type Standings } from '@gridwise/core/frontend';
import type { SokobanEntry } from '@gridwise/levels';
import { listLevels } from '@gridwise/levels/frontend';
import { type ReactNode, useCallback, useEffect, useMemo, useState } from 'react';
import { Bar } from '../app/Bar.tsx';
import { Refusal } from '../app/Boundary.tsx';
import { Icon, IconButton } from '../app/Icon.tsx';
import { address, go, type Route } from '../app/route.ts';
import { useProgress } from '../app/settings.ts';
import { useLoaded } from '../app/use-loaded.ts';
import { boardsIn } from '../play/address.ts';
import { LevelCard } from './LevelCard.tsx';
import { levelSetOf } from './level-set.ts';
import { ShippedLinks } from './ShippedLinks.tsx';
import { ImportOffer, SaveSolutions } from './Solutions.tsx';
import { type PagedListing, useListing } from './use-listing.ts';

type Levels = LevelSet<SokobanEntry>;

interface Props {
  game: GameId;
  route: Route;
}

const PAGE = 120;

function byChapter(
  { chapters = [] }: Pick<Levels, 'chapters'>,
  entries: readonly SokobanEntry[],
): Map<string, SokobanEntry[]> {
  const groups = new Map<string, SokobanEntry[]>();
  for (const entry of entries) {
    const title = chapters.findLast(({ first }) => first < entry.number)?.title ?? '';
    groups.set(title, [...(groups.get(title) ?? []), entry]);
  }
  return groups;
}

function Toggle({ label, isOn, onChange }: { label: string; isOn: boolean; onChange(isOn: boolean): void }): ReactNode {
  return (
    <button type="button" className="button" aria-pressed={isOn} onClick={() => onChange(!isOn)}>
      {isOn && <Icon name="check" />}
      {label}
    </button>
  );
}

function Browser({ collection, game, route }: Props & { collection: Levels }): ReactNode {
  const { title: name, author, levels } = collection;
  const progress = useProgress();
  const current = Number(route.params.get('level'));
  const [listing, setListing] = useListing(route, levels);
  const { query, isUnsolvedOnly, isByDifficulty } = listing;
  const [read, setRead] = useState<Standings>();
  const { levels: standings, solved } = read ?? {};
  const refresh = useCallback(() => {
    const reading = new AbortController();
    void followStandings(
      progress,
      levels.map(({ level }) => level),
      current,
      setRead,
      reading.signal,
    );
    return () => reading.abort();
  }, [progress, levels, current]);
  useEffect(refresh, [refresh]);
  const found = useMemo(() => listLevels(levels, listing, standings), [levels, listing, standings]);
  const pages = Math.ceil(found.length / PAGE);
  const page = Math.max(0, Math.min(pages - 1, listing.page ?? Math.floor(found.indexOf(levels[current - 1]) / PAGE)));
  const addressOf = (entry: SokobanEntry): string =>
    address(game, { ...boardsIn(game, route.params, collection), level: entry.number });

  useEffect(() => {
    const card = document.querySelector<HTMLElement>('.card[aria-current=true]');
    card?.focus({ preventScroll: true });
    card?.scrollIntoView({ block: 'center' });
    const onKey = ({ key }: KeyboardEvent): unknown =>
      key === 'Escape' && !document.querySelector('dialog, input:focus') && card?.click();
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);

  function turnTo(next: number, changes?: Partial<PagedListing>): void {
    setListing({ ...changes, page: next });
    scrollTo(0, 0);
  }

  function jump(): void {
    const entry = found.find((each) => each.level);
    if (entry?.level) go(addressOf(entry));
  }

  const facts = [author && `By ${author}`, count(levels.length, 'level'), solved && `${solved} solved`];
  return (
    <div className="list">
      <Bar title={name} subtitle={facts.filter(Boolean).join(', ')} />
      <main>
        <ShippedLinks game={game} shown={collection} />
        <div className="finder">
          <input
            type="search"
            aria-label="Search by number, title or author"
            placeholder="Number, title or author"
            value={query}
            onChange={({ target }) => turnTo(0, { query: target.value })}
            onKeyDown={({ key }) => key === 'Enter' && jump()}
          />
          {pages > 1 && (
            <>
              <IconButton icon="left" label="Previous page" disabled={page === 0} onClick={() => turnTo(page - 1)} />
              <span>{`${page + 1} / ${pages}`}</span>
              <IconButton
                icon="right"
                label="Next page"
                disabled={page === pages - 1}
                onClick={() => turnTo(page + 1)}
              />
            </>
          )}
        </div>
        <div className="row tools">
          <Toggle label="Unsolved" isOn={isUnsolvedOnly} onChange={(isOn) => turnTo(0, { isUnsolvedOnly: isOn })} />
          <Toggle
            label="By difficulty"
            isOn={isByDifficulty}
            onChange={(isOn) => turnTo(0, { isByDifficulty: isOn })}
          />
          {Boolean(solved) && <SaveSolutions collection={collection} />}
        </div>
        <ImportOffer collection={collection} onImported={refresh} />
        <p className="quiet" role="status">
          {!query && found.length === 0 && 'You have solved every level.'}
          {query &&
            (found.length > 0 ? `${count(found.length, 'level')} found. Enter opens the first.` : 'No level found.')}
        </p>
        {[...byChapter(isByDifficulty ? {} : collection, found.slice(page * PAGE, (page + 1) * PAGE))].map(
          ([title, entries]) => (
            <section key={title}>
              {title && <h2>{title}</h2>}
              <ul className="cards">
                {entries.map((entry) => (
                  <LevelCard
                    key={entry.number}
                    entry={entry}
                    standing={standings?.[entry.number - 1]}
                    href={addressOf(entry)}
                    isCurrent={entry.number === current}
                    onOpen={() => setListing({ page }, entry.number)}
                  />
                ))}
              </ul>
            </section>
          ),
        )}
      </main>
    </div>
  );
}

export default function Collection({ game, route }: Props): ReactNode {
  const collection = useLoaded(useCallback(() => levelSetOf(game, route.params), [game, route]));
  if (!collection) return null;
  return collection.ok ? (
    <Browser collection={collection.value as Levels} game={game} route={route} />
  ) : (
    <Refusal reason={collection.error} />
  );
}
