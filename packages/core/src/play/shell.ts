import type { Result } from '../result.ts';
import { type Binding, bindingOfKey, controlsOf } from './bindings.ts';
import type { Host, Play } from './play.ts';
import type { Room, Stage } from './stage.ts';
import type { Message, View } from './view.ts';

/** Makes a `Play` of a stage and of those that follow it. Input that comes between two stages waits its turn. */
export async function openShell(host: Host, load: (room: Room) => Promise<Result<Stage>>): Promise<Result<Play>> {
  const listeners = new Set<() => void>();
  const waiting: (() => void)[] = [];
  let stage: Stage;
  let view: View | null = null;
  let loading: Promise<void> | null = null;
  let failure: Message | null = null;
  let isActing = false;
  let isClosed = false;
  let isReload = host.isReload === true;

  const isBusy = (): boolean => loading !== null || stage.isPending === true;

  function changed(): void {
    view = null;
    if (!isActing && !isClosed) for (const listener of [...listeners]) listener();
  }

  /** Listeners hear once of all that an input does. */
  function act(input: () => void): void {
    if (isClosed) return;
    if (isBusy()) {
      waiting.push(input);
      return;
    }
    [isActing, failure] = [true, null];
    try {
      input();
    } finally {
      isActing = false;
    }
    changed();
  }

  async function finish(work: Promise<void>): Promise<void> {
    await work.catch((error: Error) => {
      failure = { tone: 'warning', text: error.message };
    });
    loading = null;
    for (const input of waiting.splice(0)) act(input);
    changed();
  }

  function hold(work: () => Promise<void>): void {
    if (!isClosed) loading ??= finish(work());
  }

  async function replaceStage(next: () => Promise<Result<Stage>>): Promise<void> {
    await stage.close();
    host.progress.vault.clearWarnings();
    const loaded = await next();
    if (!loaded.ok) throw new Error(loaded.error);
    stage = loaded.value;
  }

  const room: Room = {
    jobs: host.jobs,
    progress: host.progress,
    request: (request) => host.request(request),
    get isReload() {
      return isReload;
    },
    changed,
    hold,
    go: (next) => hold(() => replaceStage(next)),
  };
  const first = await load(room);
  if (!first.ok) return first;
  stage = first.value;
  isReload = false;
  const unsubscribe = host.progress.subscribe(changed);

  function perform(binding: Binding | undefined): void {
    if (binding?.enabled !== false) binding?.act?.();
  }

  /** While a level is being made, its own few keys work at once. */
  function performAtOnce(binding: Binding | undefined): boolean {
    if (!stage.isPending || !binding) return false;
    perform(binding);
    return true;
  }

  const play: Play = {
    view() {
      if (view) return view;
      const shown = stage.view();
      const controls = controlsOf(stage.bindings());
      view = { ...shown, message: failure ?? shown.message, controls, warning: host.progress.warning };
      return view;
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    press(key) {
      if (stage.isPending && performAtOnce(bindingOfKey(stage.bindings(), key))) return true;
      let isMeant = isBusy() && key !== 'Tab';
      act(() => {
        isMeant = stage.type?.(key) === true;
        if (isMeant) return;
        const binding = bindingOfKey(stage.bindings(), key);
        isMeant = binding !== undefined;
        perform(binding);
      });
      return isMeant;
    },
    run(command) {
      const find = (): Binding | undefined => stage.bindings().find((binding) => binding.command === command);
      if (!performAtOnce(find())) act(() => perform(find()));
    },
    point: (cell) => act(() => stage.point?.(cell)),
    seek: (at) => act(() => stage.seek?.(at)),
    enterMoves: (lurd) => act(() => stage.enterMoves?.(lurd)),
    async settled() {
      while (!isClosed && (isBusy() || play.view().search)) {
        let stop = (): void => {};
        await new Promise<void>((resolve) => {
          stop = play.subscribe(resolve);
        });
        stop();
      }
    },
    async flush() {
      await stage.flush?.();
      await host.progress.flush();
    },
    async close() {
      while (loading) await loading;
      isClosed = true;
      unsubscribe();
      await stage.close();
      await host.progress.flush();
      for (const listener of [...listeners]) listener();
    },
  };
  return { ok: true, value: play };
}
