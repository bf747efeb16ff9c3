import { boardText, type Command, GAMES, type View } from '@gridwise/core/frontend';
import css from './frame.css?inline';

/** A larger board is read out as a window of this size around the player. */
const WINDOW = { width: 41, height: 41 };

/** The elements around an embedded board: counters, a message and buttons. */
export interface Frame {
  readonly element: HTMLElement;
  /** For `createBoard`. */
  readonly surface: HTMLElement;
  show(view: View): void;
}

interface Button {
  readonly label: string;
  readonly command: Command;
}

const HINT: Button = { label: 'Hint', command: 'hint' };
const UNDO: Button = { label: 'Undo', command: 'undo' };
const RESTART: Button = { label: 'Restart', command: 'restart' };
const RESCUE: Button = { label: 'Back to solvable', command: 'rescue' };
const STAY: Button = { label: 'Stay', command: 'stay' };
const NEXT: Button = { label: 'Next', command: 'continue' };

/** A game keeps its buttons throughout, so a second tap never lands on another command. */
function buttonsOf({ game, level, controls }: View): Button[] {
  const hasUndo = GAMES[game].rules.revert !== undefined;
  return [
    ...(hasUndo ? [UNDO, HINT, RESTART] : [STAY, HINT]),
    ...(controls.some(({ command }) => command === RESCUE.command) ? [RESCUE] : []),
    ...(level?.count === 1 ? [] : [NEXT]),
  ];
}

function add(parent: ParentNode, tag: string, attributes: Record<string, string> = {}): HTMLElement {
  const element = parent.appendChild(document.createElement(tag));
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

function setText(element: HTMLElement, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

function messageOf({ ending, search, typed, message, warning, rules, level, subtitle }: View): string {
  if (ending) return `${ending.headline} ${ending.lines[0]}`;
  if (typed?.text) return `${typed.label}: ${typed.text}`;
  const about = level && level.count > 1 ? `${subtitle}. ${rules[0]}` : rules[0];
  return search?.label ?? warning ?? message?.text ?? about;
}

function shadowOf(host: HTMLElement): HTMLElement {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  const root = host.attachShadow({ mode: 'open' });
  root.adoptedStyleSheets = [sheet];
  return add(root, 'div', { class: 'frame' });
}

export function showRefusal(host: HTMLElement, reason: string): void {
  setText(add(shadowOf(host), 'p', { role: 'alert' }), `This board can't be shown: ${reason}`);
}

export function createFrame(host: HTMLElement, first: View, onRun: (command: Command) => void): Frame {
  const element = shadowOf(host);
  const counters = add(element, 'p', { class: 'counters' });
  const label = `${first.title} board`;
  const surface = add(element, 'div', { class: 'surface', role: 'application', 'aria-label': label, tabindex: '0' });
  add(surface, 'canvas');
  add(surface, 'div');
  // The first board's shape holds for later levels too, so that the page doesn't jump.
  surface.style.aspectRatio = `${first.scene.grid.width} / ${first.scene.grid.height}`;
  const message = add(element, 'p', { class: 'message' });
  const row = add(element, 'div', { class: 'buttons' });
  const buttons = buttonsOf(first).map(({ label: text, command }) => {
    const button = add(row, 'button', { type: 'button' });
    button.textContent = text;
    button.onclick = ({ detail }) => {
      onRun(command);
      // After a click or a tap, the keys belong to the game again.
      if (detail > 0) surface.focus({ preventScroll: true });
    };
    return { button, command };
  });
  const text = add(element, 'pre', { class: 'unseen' });
  const news = add(element, 'p', { class: 'unseen', 'aria-live': 'polite', 'aria-atomic': 'true' });

  function show(view: View): void {
    const { controls } = view;
    setText(counters, view.counters.map((each) => `${each.label} ${each.value}`).join(' · '));
    setText(message, messageOf(view));
    setText(text, boardText(view, WINDOW).join('\n'));
    setText(news, view.announcement);
    for (const { button, command } of buttons) {
      button.setAttribute('aria-disabled', String(!controls.some((each) => each.command === command && each.enabled)));
    }
  }
  return { element, surface, show };
}
