import { basename, resolve } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { count, standingsReader } from '@gridwise/core/frontend';
import { printable } from '@gridwise/levels/frontend';
import { Refusal } from '../../cli/refusal.ts';
import { type FolderEntry, listFolder, summarise } from '../../launch/folder.ts';
import { fit } from '../../parts/text.tsx';
import { CHOSEN, QUIET, styled, TONES } from '../../terminal/style.ts';
import type { Screen, ScreenStack } from '../screen-stack.ts';
import { SearchList } from './search-list.tsx';

/** A folder's collections. The names show at once, and only the files in sight are read for their figures. */
export function shelfScreen(stack: ScreenStack, folder: string, open: (path: string) => Promise<void>): Screen {
  const entries = listFolder(folder);
  const summaries = new Map<FolderEntry, string>();
  let reader: ReturnType<typeof standingsReader> | null = null;
  let isCounting = false;
  let refusal = '';

  async function countInSight(): Promise<void> {
    if (isCounting) return;
    isCounting = true;
    for (;;) {
      await nextTurn();
      const entry = list.inSight.find((each) => !summaries.has(each));
      if (!entry || stack.top !== screen) break;
      reader ??= stack.saved().then(() => standingsReader(stack.services.progress));
      summaries.set(entry, await summarise(entry, await reader));
      stack.changed();
    }
    isCounting = false;
  }

  const list: SearchList<FolderEntry> = new SearchList(stack, {
    find: (query) => entries.filter(({ name }) => name.toLowerCase().includes(query.trim().toLowerCase())),
    async pick({ path }) {
      try {
        await open(path);
        // A win there may count in other collections too.
        summaries.clear();
        reader = null;
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        refusal = error.message.split('\n')[0];
      }
    },
    row(entry, isChosen, width) {
      const summary = summaries.get(entry) ?? '';
      const name = fit(`${isChosen ? '>' : ' '} ${entry.name}`, width - summary.length - 2);
      const isDone = /^solved (\d+) of \1$/.test(summary);
      return isChosen
        ? styled(`${name} ${summary} `, CHOSEN)
        : `${name} ${styled(summary, isDone ? TONES.good : QUIET)}`;
    },
  });

  const screen: Screen = {
    key(key) {
      refusal = '';
      return list.key(key);
    },
    paste: list.paste,
    wheel: list.step,
    render() {
      countInSight().catch((error) => stack.fail(error));
      return list.render({
        title: printable(basename(resolve(folder)) || folder),
        detail: count(entries.filter(({ isFolder }) => !isFolder).length, 'file'),
        advice: list.query ? `${list.found.length} found` : 'type part of a name',
        verb: 'open',
        notice: refusal ? { tone: 'warning', text: refusal } : null,
      });
    },
  };
  return screen;
}
