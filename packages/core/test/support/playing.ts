import { onTestFinished } from 'vitest';
import { createJobs, openPlay, openProgress, standings } from '../../src/frontend.ts';
import { serveJobs } from '../../src/jobs/serve.ts';
import { directions } from './boards.ts';

export function memoryStore(texts = new Map()) {
  return {
    texts,
    read: async (name) => texts.get(name),
    async update(name, change) {
      const text = change(texts.get(name));
      if (text !== undefined) texts.set(name, text);
    },
    async setAside(name, aside) {
      texts.set(aside, texts.get(name));
      texts.delete(name);
    },
    names: async () => [...texts.keys()],
  };
}

/** The real jobs, in this thread, with messages that are copied and arrive later as a worker's do. */
export function spawnHere(onMessage) {
  const serve = serveJobs((message) => setTimeout(onMessage, 0, structuredClone(message)));
  return { post: (message) => setTimeout(serve, 0, structuredClone(message)), stop() {} };
}

export async function start(first, { store = memoryStore(), spawn = spawnHere, isReload = false, inputStyle } = {}) {
  const progress = await openProgress(store);
  const requests = [];
  const opened = await openPlay(first, {
    jobs: createJobs(spawn),
    progress,
    isReload,
    inputStyle,
    request: (request) => requests.push(request),
  });
  if (!opened.ok) throw new Error(opened.error);
  const play = opened.value;
  onTestFinished(() => play.close());
  return {
    ...play,
    store,
    progress,
    requests,
    keys: (...keys) => keys.map((key) => play.press(key)),
    walk: (lurd) => directions(lurd).map((direction) => play.run(direction)),
    counter: (label) => [...play.view().counters, ...play.view().records].find((each) => each.label === label)?.value,
    cellOf: (kind) => play.view().scene.pieces.find((piece) => piece.kind === kind).cell,
    until: (isReached) =>
      new Promise((resolve) => {
        const stop = play.subscribe(check);
        function check() {
          if (!isReached(play.view())) return;
          stop();
          resolve(play.view());
        }
        check();
      }),
  };
}

export function collection(...boards) {
  const levels = boards.map((level) => ({ title: null, author: null, level, solutions: [] }));
  return { game: 'sokoban', source: { title: 'Tests', levels } };
}

/** A race in `maze`, or without one in a random maze. */
export function racing({ maze, ...options }) {
  return { game: 'race', options, source: maze && { title: 'A maze', levels: [{ maze, title: null }] } };
}

export const sliding = (options) => ({ game: 'fifteen', options: { columns: options.rows, ...options } });

export const standingOf = async ({ progress }, level) => (await standings(progress, [level]))[0];
