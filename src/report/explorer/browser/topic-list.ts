// The list of themes and topics. It is one stop for the Tab key, and the arrow keys move within it.
import { figure } from '../../../io/markdown.ts';
import { Tally } from '../../../ml/tally.ts';
import { colourOfTopic } from './colours.ts';
import { make, part, swatch } from './dom.ts';
import { ALL_TOPICS, countMentions, type Entry, ranked, themeEntries, topLevel } from './entries.ts';
import { data } from './given.ts';

/** With more topics than this, the themes start folded. */
const MOST_UNFOLDED = 20;

interface Line {
  entry: Entry;
  parent?: Entry;
}

export class TopicList {
  chosen = ALL_TOPICS;
  readonly #tree = part('tree');
  readonly #order = part<HTMLSelectElement>('order');
  readonly #onChoose: () => void;
  readonly #foldedAtRest = new Set(data.topics.length > MOST_UNFOLDED ? themeEntries : []);
  #folded = this.#foldedAtRest;
  #counts = new Tally<Entry>();
  #lines: Line[] = [];
  /** The line that the Tab key comes to. */
  #current = ALL_TOPICS;

  constructor(onChoose: () => void) {
    this.#onChoose = onChoose;
    this.#order.hidden = themeEntries.length === 0;
    this.#order.addEventListener('change', () => this.#draw());
  }

  /** A search opens every theme, so that each topic that holds its words can be seen. */
  count(rows: readonly number[], isSearch: boolean): void {
    this.#counts = countMentions(rows);
    this.#folded = isSearch ? new Set() : this.#foldedAtRest;
    this.#draw();
  }

  #listLines(): Line[] {
    const isListed = (entry: Entry): boolean =>
      this.#counts.has(entry) || entry === this.chosen || Boolean(entry.children?.includes(this.chosen));
    const listed = (entries: Entry[] = []): Entry[] => ranked(entries.filter(isListed), this.#counts);
    const linesOf = (entry: Entry): Line[] => {
      const children = this.#folded.has(entry) ? [] : listed(entry.children);
      return [{ entry }, ...children.map((child) => ({ entry: child, parent: entry }))];
    };
    return [ALL_TOPICS, ...listed(topLevel(this.#order.value === 'themes'))].flatMap(linesOf);
  }

  #draw(): void {
    const hadFocus = this.#tree.contains(document.activeElement);
    this.#lines = this.#listLines();
    if (!this.#lines.some(({ entry }) => entry === this.#current)) this.#current = ALL_TOPICS;
    const largest = Math.max(1, ...this.#lines.slice(1).map(({ entry }) => this.#counts.of(entry)));
    this.#tree.replaceChildren(...this.#lines.map((line) => this.#item(line, largest)));
    if (hadFocus) this.#tree.querySelector<HTMLElement>('[tabindex="0"]')?.focus();
  }

  #item(line: Line, largest: number): HTMLElement {
    const { entry, parent } = line;
    const count = this.#counts.of(entry);
    const share = (100 * count) / (this.#counts.of(ALL_TOPICS) || 1);
    const marker =
      entry.topic === undefined ? make('span', entry.children ? 'fold' : '') : swatch(colourOfTopic(entry.topic));
    const item = make(
      'div',
      'entry',
      marker,
      make('bdi', 'entry-label', entry.label),
      make('span', 'mentions', figure(count)),
      make('span', 'share', `${share.toFixed(share === 100 ? 0 : 1)}%`),
    );
    if (entry !== ALL_TOPICS) item.appendChild(make('span', 'meter')).style.width = `${(100 * count) / largest}%`;
    item.role = 'treeitem';
    item.tabIndex = entry === this.#current ? 0 : -1;
    item.ariaLevel = parent ? '2' : '1';
    item.ariaSelected = String(entry === this.chosen);
    if (entry.children) item.ariaExpanded = String(!this.#folded.has(entry));
    item.addEventListener('click', ({ target }) => {
      if (entry.children && target === marker) this.#setFolded(entry, !this.#folded.has(entry));
      else this.#choose(entry);
    });
    item.addEventListener('keydown', (event) => this.#press(event, line));
    return item;
  }

  #press(event: KeyboardEvent, line: Line): void {
    const { entry, parent } = line;
    const place = this.#lines.indexOf(line);
    const moveTo = (next?: Line): void => this.#moveTo(next?.entry ?? entry);
    const actions: Record<string, (() => void) | undefined> = {
      ArrowDown: () => moveTo(this.#lines[place + 1]),
      ArrowUp: () => moveTo(this.#lines[place - 1]),
      Home: () => moveTo(this.#lines[0]),
      End: () => moveTo(this.#lines.at(-1)),
      ArrowRight: () => this.#setFolded(entry, false),
      ArrowLeft: () => (entry.children ? this.#setFolded(entry, true) : this.#moveTo(parent ?? entry)),
      Enter: () => this.#choose(entry),
      ' ': () => this.#choose(entry),
    };
    const action = actions[event.key];
    if (!action || event.altKey || event.metaKey) return;
    event.preventDefault();
    action();
  }

  #moveTo(entry: Entry): void {
    this.#current = entry;
    this.#draw();
  }

  #setFolded(entry: Entry, isFolded: boolean): void {
    this.#folded[isFolded ? 'add' : 'delete'](entry);
    this.#moveTo(entry);
  }

  #choose(entry: Entry): void {
    this.chosen = entry;
    this.#setFolded(entry, false);
    this.#onChoose();
  }
}
