// What is particular to the remaining tools.
import { isColumnArgument, setArgument } from '../arguments.ts';
import { toFilter } from '../conditions/condition.ts';
import { ADDS } from '../cues.ts';
import type { Draft } from '../draft.ts';
import { isTopicColumn, type Piece, phrase, type Slot, says } from '../pieces.ts';
import { lastCallOf, textsIn } from '../state.ts';
import type { Job } from './job.ts';
import { takeSort } from './rows.ts';

const LANGUAGES: Record<string, string> = {
  english: 'en',
  italian: 'it',
  french: 'fr',
  spanish: 'es',
  portuguese: 'pt',
  romanian: 'ro',
};
const GROUPED_BY = phrase('(?:by|per|each|every|across|which)(?: the| of the)?$');
const ENDS_A_LIST = phrase(
  '^(?:[.?!;(]|- \\S+ \\S+|(?:, )?(?:please|thanks|for|using|from|in|on|with|but|only|just|then|so|instead|i|and (?:then|save|export|write|rerun|run|tell|show|count|put|give))|<path>)',
);
const NAMED =
  /(?:\b(?:call|name|save) (?:it|that|this|the \w+)(?: as| under)?|called|named|the name|, as) ["'“]?([\p{L}\p{N}_-]+)/iu;
const LISTED_CANDIDATES = /\b(?:candidates|options|choices)(?: are|:) ([^,]+?)(?:,| or| and) ([^,.?]+)[.?]?$/i;
const EITHER_CANDIDATE = /((?:the )?\p{L}+) or ((?:the )?\p{L}+)(?= in\b|[,.?]|$)/iu;
const LIST_MARK = /^(?:[,/;|]|or|vs)$/;

/** Named columns that no slot took fill the arguments that are still empty, in order. */
function fillColumns(draft: Draft, names: readonly string[], test: (piece: Piece<'column'>) => boolean): void {
  for (const name of names.filter((each) => isColumnArgument(each) && draft.args[each] === undefined)) {
    const piece = draft.unused('column').find(test);
    if (!piece) return;
    setArgument(draft, name, piece.column.name);
    draft.use(piece);
  }
}

export const sentiment: Job = {
  after(draft) {
    const isOwn = ({ role }: { role?: string }): boolean => role === 'sentiment' || role === 'feedback_kinds';
    const isAmong = (piece: Piece): boolean =>
      draft.hasBefore(piece, phrase('(?:of|in|among|for|on) (?:the|these|those)$'));
    draft.take('filter', (piece) => isOwn(piece.conditions[0].column) && !isAmong(piece));
    if (!draft.pointsBack) draft.lifted.add('feedback_kinds');
    draft.lifted.add('sentiment');
    const byTopic = draft.take('column', ({ column }) => isTopicColumn(column));
    if (byTopic.length > 0) draft.lifted.add('topic');
    draft.needsTopics = byTopic.length > 0;
    const [group] = draft.take(
      'column',
      (piece) => !isOwn(piece.column) && piece.column.kind !== 'text' && draft.hasBefore(piece, GROUPED_BY),
    );
    if (group) draft.args.group_by = [group.column.name, 'sentiment'];
    if (group) draft.job = 'count';
    else if (draft.unused('period').length > 0) [draft.job, draft.args.of] = ['trends', 'sentiment'];
  },
};

/** A list's items, from its first marked word to its last. */
function takeLabels(draft: Draft): string[] {
  const { pieces } = draft.request;
  const slots = draft.takeSlots('labels');
  const marked = slots.flatMap((slot) => slot.pieces);
  if (marked.length === 0) return [];
  const [first, last] = [pieces.indexOf(marked[0]), pieces.indexOf(marked[marked.length - 1])];
  // A list runs from its colon to the end of its clause, whichever of its items were marked.
  const colon = pieces.slice(0, last).findLastIndex(({ text }) => text === ':');
  const start =
    colon >= 0 &&
    first - colon < 5 &&
    pieces.slice(colon, first).every(({ kind }) => kind !== 'path' && kind !== 'quote')
      ? colon + 1
      : first;
  const stop = pieces.findIndex((_, place) => place > last && says(pieces.slice(place), ENDS_A_LIST));
  const end =
    slots.length > 1 && (stop < 0 ? pieces.length : stop) - last < 7 ? (stop < 0 ? pieces.length : stop) : last + 1;
  const span = pieces.slice(start, end);
  if (
    span.some(({ kind }) => kind === 'path') ||
    !span.some(({ text }) => /[,/]| or /.test(text) || LIST_MARK.test(text))
  ) {
    draft.use(...marked);
    return slots.map((slot) => draft.asTyped(slot.pieces));
  }
  draft.use(...span);
  const items = draft.request.typed
    .slice(span[0].start, span[span.length - 1].end)
    .split(/\s*(?:[,/;|]\s*(?:and |or )?| or | vs\.? )\s*/);
  const joined =
    items.length > 1 && !/, (?:and|or) | or /.test(draft.asTyped(span)) ? (items.pop() ?? '').split(' and ') : [];
  return [...items, ...joined].map((item) => item.replace(/^["'“‘]|["'”’]$/g, '').trim()).filter(Boolean);
}

export const classify: Job = {
  before(draft) {
    const { state } = draft.context;
    const trained = state.exchanges
      .filter(({ call }) => call.name === 'train_classifier')
      .map(({ reply }) => String(reply.result?.classifier));
    const name = trained.findLast((each) => draft.request.typed.toLowerCase().includes(each.toLowerCase()));
    const isName = ({ pieces }: Slot): boolean =>
      !name && !draft.slots.some((slot) => slot.name === 'labels') && !draft.asTyped(pieces).includes(' ');
    draft.slots = draft.slots.map((slot) =>
      slot.name === 'classifier' && !isName(slot)
        ? {
            ...slot,
            name:
              draft.slots.some((other) => other.name === 'labels') && slot.pieces[0].kind !== 'quote' ? 'labels' : '',
          }
        : slot,
    );
    const labels = takeLabels(draft).filter((label) => label !== name);
    const earlier = textsIn(lastCallOf(state, 'classify_texts')?.call.arguments.labels);
    const isAdded =
      earlier.length > 0 && (draft.says(ADDS) || (labels.length === 1 && !draft.says(phrase('<negation>'))));
    if (labels.length === 1 && draft.says(phrase('<negation>')) && earlier.includes(labels[0]))
      draft.args.labels = earlier.filter((label) => label !== labels[0]);
    else if (labels.length > 0) draft.args.labels = [...new Set([...(isAdded ? earlier : []), ...labels])];
    draft.args.classifier = labels.length > 0 ? undefined : name;
  },
  after(draft) {
    const { labels, codebook, classifier } = draft.args;
    if (labels || codebook || classifier) return;
    const { exchanges, tables } = draft.context.state;
    const earlier = exchanges.findLast(
      ({ call }) => call.name === 'train_classifier' || call.name === 'classify_texts',
    );
    const byTopics =
      draft.take('column', ({ column }) => isTopicColumn(column)).length > 0 || draft.says(phrase('codebook'));
    if (byTopics) draft.args.codebook = tables.findLast((table) => table.codebook)?.codebook;
    else if (earlier?.call.name === 'train_classifier') draft.args.classifier = earlier.reply.result?.classifier;
    else for (const name of ['labels', 'codebook', 'classifier']) draft.args[name] = earlier?.call.arguments[name];
  },
};

export const train: Job = {
  before(draft) {
    // "Tell bug from feature" names the labels by their values.
    const values = draft
      .unused('filter')
      .filter(
        ({ conditions: [{ column }] }, _, all) =>
          all.filter((other) => other.conditions[0].column === column).length > 1,
      );
    if (
      values.length === 0 ||
      draft.slots.some(({ name, pieces }) => name === 'label_column' && pieces[0].kind === 'column')
    )
      return;
    draft.args.label_column = values[0].conditions[0].column.name;
    draft.use(...values);
  },
  after(draft) {
    fillColumns(draft, ['label_column'], ({ column }) => column.kind !== 'text');
    const [, name] = draft.request.typed.match(NAMED) ?? [];
    if (!/^[\p{L}\p{N}_ .-]+$/u.test(String(draft.args.name))) draft.args.name = undefined;
    if (!name) return;
    draft.args.name = name;
    draft.take('word', ({ text }) => name.toLowerCase().includes(text));
    draft.take('quote', ({ quoted }) => quoted === name);
  },
};

export const duplicates: Job = {
  before(draft) {
    const sort = takeSort(draft);
    if (sort) draft.args.sort = [sort];
  },
  after(draft) {
    fillColumns(draft, ['id_column'], ({ column }) => column.kind === 'id');
    draft.args.threshold ??= draft.take('number', ({ value }) => value > 0 && value < 1)[0]?.value;
    // "Has this been filed before?" looks for the text in the file that is in hand.
    if (draft.args.texts || draft.unused('quote').length > 0) draft.args.against ??= draft.request.file;
    else if (draft.says(phrase('(?:this|that|it)(?: one| \\S+)? (?:already )?been')) && !draft.args.against)
      [draft.args.against, draft.wants] = [draft.request.file, 'texts'];
  },
};

export const pairs: Job = {
  before(draft) {
    if (draft.unused('quote').length !== 2) return;
    draft.slots = draft.slots.filter(({ name }) => name !== 'a' && name !== 'b');
    [draft.args.a, draft.args.b] = draft.take('quote').map(({ quoted }) => quoted);
  },
  after(draft) {
    if (draft.args.a ?? draft.args.b) return;
    // Two of a column's values may be the two texts.
    const quoted = draft.unused('filter').filter((piece) => /^["'“‘]/.test(draft.request.typed[piece.start]));
    const values = quoted.flatMap(({ conditions }) => conditions[0].values);
    if (values.length === 2) {
      [draft.args.a, draft.args.b] = values;
      draft.use(...quoted);
    } else fillColumns(draft, ['column_a', 'column_b'], ({ column }) => column.kind !== 'number');
  },
};

export const styles: Job = {
  after(draft) {
    const filters = draft.unused('filter');
    const column = filters
      .map(({ conditions }) => conditions[0].column)
      .find(
        (each) =>
          filters
            .filter(({ conditions }) => conditions[0].column === each)
            .flatMap(({ conditions }) => conditions[0].values).length === 2,
      );
    if (!column || draft.args.other_path) return;
    const sides = draft.take('filter', ({ conditions }) => conditions[0].column === column);
    const [first, second] = sides.flatMap(({ conditions }) =>
      conditions.length > 1
        ? [conditions]
        : conditions[0].values.map((value) => [{ ...conditions[0], values: [value] }]),
    );
    const shared = draft.take('filter').flatMap(({ conditions }) => conditions);
    draft.filters = [...first, ...shared].map(toFilter);
    draft.args.other_where = [...second, ...shared].map(toFilter);
  },
};

export const ambiguity: Job = {
  before(draft) {
    const { pieces } = draft.request;
    const marked = draft.takeSlots('words').flatMap((slot) => slot.pieces);
    const isWord = (piece: Piece): boolean =>
      (piece.kind === 'word' &&
        draft.hasBefore(piece, phrase('the(?: english)? word$')) &&
        /^\p{L}+$/u.test(piece.text)) ||
      piece.kind === 'quote' ||
      /^[a-z]{2}:/.test(piece.text) ||
      (marked.includes(piece) && !LANGUAGES[piece.text] && piece.text !== 'word' && /\p{L}/u.test(piece.text));
    const words = pieces.filter((piece) => isWord(piece) && piece.kind !== 'path');
    const spoken = (place: number): string | undefined => LANGUAGES[pieces[place]?.text];
    const withCode = (piece: Piece): string => {
      const [at, text] = [pieces.indexOf(piece), draft.asTyped([piece])];
      const after = /^(?:in|\()$/.test(pieces[at + 1]?.text ?? '') ? spoken(at + 2) : undefined;
      return text.includes(':')
        ? text
        : `${after ?? spoken(at - 1) ?? (words.includes(pieces[at - 1]) ? undefined : spoken(at - 2)) ?? 'en'}:${text}`;
    };
    const coded = words.map(withCode);
    // "And with Spanish cuidado?" keeps the English word.
    const english = coded.some((word) => word.startsWith('en:'))
      ? []
      : textsIn(draft.earlier?.args.words).filter((word) => word.startsWith('en:'));
    if (words.length > 0) draft.args.words = [...english, ...coded];
    draft.use(...words);
    draft.takeSlots('pos');
    draft.args.pos = draft.request.typed
      .match(/(?<!not (?:an? |the )?)\b(noun|verb|adjective|adverb)s?\b/i)?.[1]
      .toLowerCase();
  },
};

export const generate: Job = {
  after(draft) {
    draft.args.count ??= draft.take('number', ({ value }) => Number.isInteger(value))[0]?.value;
    // The same seed would give the same texts again.
    if (draft.earlier && draft.says(phrase('more|another|different|others')))
      draft.args.seed ??= Number(draft.earlier.args.seed ?? 0) + 1;
  },
};

export const pronoun: Job = {
  after(draft) {
    const outside = draft.request.typed.replace(/["“][^"”]*["”]/g, '""');
    const [, ...pair] = outside.match(LISTED_CANDIDATES) ?? outside.match(EITHER_CANDIDATE) ?? [];
    if (pair.length > 0) draft.args.candidates = pair;
    // The tool finds the candidates itself if it has none to choose between.
    else if (textsIn(draft.args.candidates).length < 2) draft.args.candidates = undefined;
  },
};
