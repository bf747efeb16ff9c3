import {
  boardText,
  capitalised,
  GAMES,
  openPlay,
  type Play,
  quote,
  type Request,
  type View,
} from '@gridwise/core/frontend';
import { readMoves, type SokobanEntry } from '@gridwise/levels';
import { Refusal } from '../cli/refusal.ts';
import type { Services } from '../launch/frontend.ts';
import { atLevel, type Launch } from '../launch/launch.ts';
import { optionLines, readChange } from './options.ts';
import { markedText, placesText } from './places.ts';
import { commandsOf, helpLines, listLines } from './words.ts';

/** Of a larger board, the part around the player is shown. */
const WINDOW = { width: 79, height: 41 };

function say(...lines: readonly (string | null | undefined)[]): void {
  for (const line of lines) if (typeof line === 'string') console.log(line);
}

/** It differs after any input that did something. */
function standing({ announcement, totals, subtitle, scene }: View): string {
  return [announcement, totals, subtitle, scene.grid.width, scene.focus].join('\n');
}

/** A game that is told line by line. */
export class PlainGame {
  readonly #services: Services;
  #launch: Launch;
  #play: Play | null = null;
  /** The name that followed the last word which takes one. */
  #name = '';
  #told = { subtitle: '', warning: null as string | null };

  constructor(launch: Launch, services: Services) {
    this.#launch = launch;
    this.#services = services;
  }

  get #current(): Play {
    return this.#play as Play;
  }

  get view(): View {
    return this.#current.view();
  }

  /** A terse game ends at the win, and a replay once it is told. */
  get isOver(): boolean {
    return this.view.playback !== null || (GAMES[this.view.game].about.isTerse === true && this.view.ending !== null);
  }

  get prompt(): string {
    if (this.view.list) return 'Choose by number (help, or close): ';
    return this.view.ending ? 'What next? (next, help, or q to quit): ' : GAMES[this.view.game].about.prompt;
  }

  async start(): Promise<void> {
    await this.#open(this.#launch);
    this.#warn(this.#launch.remark ?? null);
    const { title, rules, game, playback } = this.view;
    say(title, ...rules, GAMES[game].text.key, playback ? null : GAMES[game].about.typing, '');
    if (playback) {
      this.#show(false);
      this.#playOut();
    }
    this.#show(!playback);
  }

  async answer(line: string): Promise<void> {
    const play = this.#current;
    const [word, ...rest] = line.toLowerCase().split(/\s+/);
    const { game, typed, level, start } = this.view;
    const before = standing(this.view);
    let hasActed = true;
    if (line === '') return this.#show(false);
    if (word === 'where') return say(placesText(this.view));
    const row = /^\d+$/.test(line) ? this.view.list?.rows[Number(line) - 1] : undefined;
    if (this.view.list && (word === 'rename' || word === 'snapshot')) {
      this.#name = line.slice(word.length).trim();
      await this.#run([word]);
    } else if (row) play.run(row.command);
    else if (typed && /^\d+$/.test(line)) for (const key of [...line, 'Enter']) play.press(key);
    else if (word === 'set') {
      const change = readChange(start, ...rest);
      if (!change.ok) return say(`${capitalised(change.error)}.`);
      play.choose(change.value);
      await play.settled();
      return this.#show(true);
    } else if (level && word === 'level' && /^\d+$/.test(rest[0])) {
      return this.switchTo(async () => atLevel({ ...this.#launch, start }, Number(rest[0])));
    } else if (GAMES[game].text.movesAreLurd && (word === 'lurd' || /^(?=.*[lur])[lurd]{2,}$/i.test(line))) {
      const moves = readMoves(word === 'lurd' && rest.length > 0 ? line.slice(word.length) : line);
      if (!moves.ok) return say(`These are not moves: ${moves.error}`);
      play.enterMoves(moves.value);
    } else hasActed = await this.#run([word, ...rest]);
    const isNew = standing(this.view) !== before || (hasActed && commandsOf(word, this.view)?.[0] === 'hint');
    if (hasActed && !isNew) say(this.view.message?.tone === 'warning' ? this.view.message.text : 'Nothing changed.');
    this.#show(isNew);
  }

  /** Goes over to another level. A refusal is told, and the game stays. */
  async switchTo(next: (index: number | undefined) => Promise<Launch>): Promise<void> {
    const old = this.#current;
    try {
      const launch = await next(this.view.level?.index);
      await old.flush();
      await this.#open(launch);
      await old.close();
      this.#show(true);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      say(error.message);
    }
  }

  async flush(): Promise<void> {
    await this.#play?.flush();
  }

  async close(): Promise<void> {
    if (!this.#play) return;
    say(this.view.totals);
    await this.#play.close();
    this.#warn(this.#services.progress.warning);
  }

  async #open(launch: Launch): Promise<void> {
    const opened = await openPlay(launch.start, {
      ...this.#services,
      inputStyle: 'words',
      request: (asked) => this.#request(asked),
    });
    if (!opened.ok) throw new Refusal(opened.error);
    [this.#launch, this.#play] = [launch, opened.value];
    if (launch.start.isDraft) this.#followReport(opened.value);
    await opened.value.settled();
  }

  /** The report comes while the prompt is waiting, so the prompt is repeated after it. */
  #followReport(play: Play): void {
    let told: View['report'];
    play.subscribe(() => {
      const { report } = play.view();
      if (!report || report === told) return;
      told = report;
      say('', report.text, markedText(play.view()));
      process.stdout.write(this.prompt);
    });
  }

  /** Says whether the words were all moves or other changes to the game. */
  async #run(words: readonly string[]): Promise<boolean> {
    for (const word of words) {
      const commands = commandsOf(word, this.view);
      if (!commands) say(`Ignored: ${quote(word)} does nothing now. Type help to see what does.`);
      for (const command of commands ?? []) this.#current.run(command);
      await this.#current.settled();
      if (this.view.playback) this.#playOut();
      if (!commands || ['help', 'share', 'levels', 'options', 'review'].includes(commands[0])) return false;
    }
    return true;
  }

  /** Tells a solution, a replay or a review all at once. */
  #playOut(): void {
    const play = this.#current;
    const { review, playback, timeline } = this.view;
    if (playback?.running) play.run('pause');
    if (review) {
      say(
        ...review.summary,
        ...review.moments.flatMap(({ text, reason }) => [text, reason]),
        ...(review.figures ?? []),
      );
    }
    for (let at = 1; !review && timeline && at <= timeline.length; at++) {
      play.seek(at);
      if (this.view.playback) say(this.view.announcement);
    }
    play.run('cancel');
  }

  #request(asked: Request): void {
    if (asked.kind === 'help') say(...helpLines(this.view));
    else if (asked.kind === 'share')
      say(asked.code && `gridwise replay ${asked.code}`, asked.lurd && `LURD: ${asked.lurd}`);
    else if (asked.kind === 'name') this.#current.enterName(this.#name || asked.name);
    else if (asked.kind === 'options') say(...optionLines(this.view.start));
    else if (asked.kind === 'levels') {
      for (const { number, title, level } of (this.view.start.source?.levels ?? []) as SokobanEntry[]) {
        say(`level ${number}${title ? `: ${title}` : ''}${level ? '' : ' (broken)'}`);
      }
    }
  }

  #warn(warning: string | null): void {
    if (warning && warning !== this.#told.warning) console.error(warning);
    this.#told.warning = warning;
  }

  #show(withNews: boolean): void {
    const { view } = this;
    const { subtitle, announcement, ending, counters, game, meter } = view;
    const { isTerse } = GAMES[game].about;
    this.#warn(view.warning);
    if (subtitle !== this.#told.subtitle && !isTerse) say(subtitle);
    this.#told.subtitle = subtitle;
    if (withNews && announcement) say(announcement, ...(ending?.lines.slice(1) ?? []));
    say(boardText(view, WINDOW).join('\n'));
    if (view.list) say(...listLines(view.list));
    if (isTerse) return;
    const chance = meter && !ending ? [`Win chance: ${Math.round(meter.chance * 100)}%`] : [];
    say([...counters.map(({ label, value }) => `${label}: ${value}`), ...chance].join(', '));
  }
}
