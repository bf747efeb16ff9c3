import { createChanges, InputQueue } from '@gridwise/core/frontend';
import type { ReactElement } from 'react';
import { type Theme, themeNamed } from '../board/themes.ts';
import type { Services } from '../launch/frontend.ts';

/** A screen keeps its state outside React, so each key of a burst sees what the key before it did. */
export interface Screen {
  render(): ReactElement;
  /** While a returned promise is pending, later input waits. */
  key(key: string): void | Promise<void>;
  /** Takes a key out of turn, if it ends a wait. */
  interrupt?(key: string): boolean;
  paste?(text: string): void | Promise<void>;
  /** Gets the place of the mouse, for as long as `wantsHover` says so. */
  hover?(x: number, y: number): void;
  wantsHover?(): boolean;
  wheel?(step: number): void;
  /** Saves now. */
  flush?(): Promise<void>;
  close?(): Promise<void>;
}

/** The stack of screens, and the one queue through which all input reaches the top one. */
export class ScreenStack {
  readonly services: Services;
  readonly done: Promise<void>;
  /** Lines for the normal screen, by what they are about. */
  readonly farewell = new Map<'share' | 'totals', string>();
  /** `--theme` holds for one run, and changes no setting. */
  readonly #themeFlag: string | undefined;
  readonly #screens: Screen[] = [];
  readonly #changes = createChanges();
  readonly subscribe = this.#changes.subscribe;
  readonly input = new InputQueue((error) => this.fail(error));
  #closing: Promise<unknown> = Promise.resolve();
  #version = 0;
  #redraw: NodeJS.Immediate | null = null;
  #end: { resolve(): void; reject(error: unknown): void } | null = null;

  constructor(services: Services, themeFlag: string | undefined) {
    this.services = services;
    this.#themeFlag = themeFlag;
    this.done = new Promise((resolve, reject) => {
      this.#end = { resolve, reject };
    });
    services.progress.subscribe(this.changed);
  }

  get top(): Screen | undefined {
    return this.#screens.at(-1);
  }

  /** Whether leaving `screen` ends the program. */
  isFirst(screen: Screen): boolean {
    return this.#screens[0] === screen;
  }

  get theme(): Theme {
    return themeNamed(this.#themeFlag ?? this.services.progress.settings.theme);
  }

  readonly version = (): number => this.#version;

  /** A burst of keys is drawn once, after the last of them. */
  readonly changed = (): void => {
    this.#redraw ??= setImmediate(() => {
      this.#redraw = null;
      this.#version++;
      this.#changes.notify();
    });
  };

  push(screen: Screen): void {
    this.#screens.push(screen);
    this.changed();
  }

  /** Closes the top screen. Without one below it, the program is done. */
  pop(): void {
    this.#closing = Promise.all([this.#closing, this.#screens.pop()?.close?.()]);
    if (this.top) this.changed();
    else this.quit();
  }

  /** Takes a prompt out from under the screen that it opened. */
  dropBelowTop(): void {
    this.#screens.splice(-2, 1);
  }

  /** Resolves when every game, open or left, has been saved. */
  async saved(): Promise<void> {
    await Promise.all([this.#closing, ...this.#screens.map((screen) => screen.flush?.())]);
  }

  quit(): void {
    this.#end?.resolve();
    this.#end = null;
  }

  fail(error: unknown): void {
    this.#end?.reject(error);
    this.#end = null;
  }

  /** Runs `task` after all that came before it. */
  perform(task: () => void | Promise<void>): void {
    this.input.run(() => {
      this.changed();
      return this.#end && task()?.finally(this.changed);
    });
  }
}
