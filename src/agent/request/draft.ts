// A task while it is being put together, which keeps account of the pieces that it has used.
import type { Arguments, Task } from '../messages.ts';
import type { ToolFacts } from '../toolbox.ts';
import { POINTS_BACK } from './cues.ts';
import { type Condition, type Meaning, ofKind, type Piece, type Slot, says } from './pieces.ts';
import type { Context, Request } from './request.ts';

/** A point at which the wording may be meant in more ways than the rules' usual one. */
export interface Choice {
  name: string;
  usual: string;
  others: string[];
  taken: string;
}

/** The one choice in which a reading departs from the usual. */
export interface Departure {
  name: string;
  option: string;
}

export class Draft {
  readonly request: Request;
  readonly context: Context;
  /** The job that the wording asks for. `job` is what that comes to: "again" comes to the last one. */
  readonly asked: string;
  job: string;
  slots: Slot[];
  file?: string;
  args: Arguments = {};
  /** Conditions that this request states. Those of earlier ones are added last. */
  conditions: Condition[] = [];
  /** The columns whose earlier filters do not hold here. */
  readonly lifted = new Set<string>();
  /** The subject of a search that must pick the rows first. */
  subject?: string;
  /** How the rows must raise that subject, or a search's: as a problem, with praise, or not at all. */
  kind?: string;
  /** Set to use just these, whatever came before. */
  filters?: string[];
  /** The pieces of a subject, a name or a list of labels. */
  readonly freeText: Piece[] = [];
  /** The answer is by topic, so the rows must have topics first. */
  needsTopics = false;
  /** What stands in the way of running it, each as a sentence for the user. */
  readonly doubts: string[] = [];
  /** An argument that must be asked for. */
  wants?: string;
  readonly choices: Choice[] = [];
  readonly #departure?: Departure;
  readonly #used = new Set<Piece>();

  constructor(request: Request, context: Context, job: string, slots: Slot[], departure?: Departure) {
    this.#departure = departure;
    this.request = request;
    this.context = context;
    this.asked = job;
    this.job = job;
    this.slots = slots;
  }

  get tool(): ToolFacts {
    const name = toolOfJob(this.job);
    return this.context.tools.find((tool) => tool.name === name) ?? this.context.tools[0];
  }

  /** The last task, if it was for the same tool. */
  get earlier(): Task | undefined {
    const task = this.context.state.last?.task;
    return task?.tool === this.tool.name ? task : undefined;
  }

  /** The usual option, unless this reading is the one that tries another. The ranker then weighs them. */
  choose<Option extends string>(name: string, usual: Option, options: readonly Option[]): Option {
    const tried = this.#departure?.name === name ? this.#departure.option : undefined;
    const taken = options.find((option) => option === tried) ?? usual;
    if (!this.choices.some((choice) => choice.name === name))
      this.choices.push({ name, usual, taken, others: options.filter((option) => option !== usual) });
    return taken;
  }

  decides(name: string, usual: boolean): boolean {
    return this.choose(name, usual ? 'yes' : 'no', ['yes', 'no']) === 'yes';
  }

  accepts(argument: string): boolean {
    return Object.hasOwn(this.tool.schema.properties, argument);
  }

  says(pattern: RegExp): boolean {
    return says(this.request.pieces, pattern);
  }

  /** The same, but deaf to what is being searched for: "say they are leaving" points at nothing. */
  saysOutsideTexts(pattern: RegExp): boolean {
    return says(
      this.request.pieces.filter((piece) => !this.freeText.includes(piece)),
      pattern,
    );
  }

  /** The same, but heard in the asides too. */
  saysAnywhere(pattern: RegExp): boolean {
    return this.saysOutsideTexts(pattern) || (this.request.asides ?? []).some((clause) => says(clause, pattern));
  }

  /** The whole message, with its asides. */
  get everyPiece(): Piece[] {
    const { pieces, asides = [] } = this.request;
    return [...new Set([...pieces, ...asides.flat()])].sort((a, b) => a.start - b.start);
  }

  get pointsBack(): boolean {
    return this.saysOutsideTexts(POINTS_BACK);
  }

  /** Whether the pieces just before `piece`, or just after it, match. The pattern anchors itself with $ or ^. */
  hasBefore(piece: Piece, pattern: RegExp): boolean {
    return says(this.request.pieces.slice(0, this.request.pieces.indexOf(piece)), pattern);
  }

  hasAfter(piece: Piece, pattern: RegExp): boolean {
    return says(this.request.pieces.slice(this.request.pieces.indexOf(piece) + 1), pattern);
  }

  unused<Kind extends Meaning['kind']>(kind: Kind): Piece<Kind>[] {
    return ofKind(this.leftOver, kind);
  }

  get leftOver(): Piece[] {
    return this.request.pieces.filter((piece) => !this.#used.has(piece));
  }

  use(...pieces: readonly Piece[]): void {
    for (const piece of pieces) this.#used.add(piece);
  }

  /** Uses the unused pieces of a kind that pass the test, and gives them. */
  take<Kind extends Meaning['kind']>(kind: Kind, test: (piece: Piece<Kind>) => unknown = () => true): Piece<Kind>[] {
    const taken = this.unused(kind).filter(test);
    this.use(...taken);
    return taken;
  }

  /** Takes slots out of the way of the general rules, for a job's own. */
  takeSlots(name: string, test: (slot: Slot) => unknown = () => true): Slot[] {
    const taken = this.slots.filter((slot) => slot.name === name && test(slot));
    this.slots = this.slots.filter((slot) => !taken.includes(slot));
    return taken;
  }

  /** Pieces that a rule has explained are no longer arguments, whatever the tagger marked them as. */
  dropSlotsOn(...pieces: readonly Piece[]): void {
    this.slots = this.slots.filter((slot) => !slot.pieces.some((piece) => pieces.includes(piece)));
  }

  asTyped(pieces: readonly Piece[]): string {
    const [first] = pieces;
    if (pieces.length === 1 && first.kind === 'quote') return first.quoted;
    const text = this.request.typed.slice(first.start, pieces[pieces.length - 1].end);
    return text.replace(/^["'“‘]([^"“”]*)["'”’]$/, '$1').replace(/^[,:\s-]+|[,.?!:\s]+$/g, '');
  }
}

const TOOLS_OF_JOBS: Record<string, string> = {
  count: 'read_rows',
  more: 'read_rows',
  save: 'read_rows',
  discuss: 'read_rows',
  trends: 'compare_groups',
  rename_topics: 'label_topics',
  merge_topics: 'label_topics',
  remove_topics: 'label_topics',
  add_topic: 'label_topics',
};

/** Most jobs are a tool's whole work, and have its name. */
export const toolOfJob = (job: string): string => (Object.hasOwn(TOOLS_OF_JOBS, job) ? TOOLS_OF_JOBS[job] : job);
