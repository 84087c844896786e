// Sorting rows into classes, and learning to.
import { fillColumns } from '../arguments.ts';
import { ADDS } from '../cues.ts';
import type { Draft } from '../draft.ts';
import { findMentions, isTopicColumn, ofKind, overlap, type Piece, phrase, type Slot, says } from '../pieces.ts';
import { lastCallOf, textsIn } from '../state.ts';
import { rareRun } from './free-text.ts';
import type { Job } from './job.ts';

const ENDS_A_LIST = phrase(
  '^(?:[.?!;(]|- \\S+ \\S+|(?:, )?(?:please|thanks|for|using|from|in|on|with|but|only|just|then|so|instead|(?:the|a) (?:bigger|commoner)|i|and (?:then|save|export|write|rerun|run|tell|show|count|put|give))|<path>)',
);
const NAMED =
  /(?:\b(?:call|name|save) (?:it|that|this|the \w+)(?: as| under)?|called|named|the name|, as) ["'“]?([\p{L}\p{N}_-]+)/iu;
const ONE_MORE_LABEL = phrase(
  '(?<=add (?:an?|another) )(?:[^<\\s]+ ){0,2}[^<\\s]+(?= (?:<category-column>|bucket|label|category))',
);
const LIST_MARK = /[,/;|]|(?:^| )(?:or|vs)(?: |$)/;
/** How many pieces a list may run on for, before and after its marked items. */
const SLACK = { before: 4, after: 6 };

/** A list runs from its colon to the end of its clause, whichever of its items were marked. */
function listAround(marked: readonly Slot[], pieces: readonly Piece[]): Piece[] {
  const places = marked.flatMap((slot) => slot.pieces.map((piece) => pieces.indexOf(piece)));
  const [first, last] = [Math.min(...places), Math.max(...places)];
  const colon = pieces.slice(0, last).findLastIndex(({ text }) => text === ':');
  const lead = pieces.slice(colon, first);
  const startsAtColon =
    colon >= 0 && lead.length <= SLACK.before && lead.every(({ kind }) => kind !== 'path' && kind !== 'quote');
  const stop = pieces.findIndex((_, place) => place > last && says(pieces.slice(place), ENDS_A_LIST));
  const end = stop < 0 ? pieces.length : stop;
  return pieces.slice(
    startsAtColon ? colon + 1 : first,
    marked.length > 1 && end - last <= SLACK.after ? end : last + 1,
  );
}

function takeLabels(draft: Draft): string[] {
  const marked = draft.takeSlots('labels');
  // A list ends with its sentence.
  const stop = draft.request.pieces.find(
    ({ text, start }) => /^[.?!]$/.test(text) && start > marked[1]?.pieces[0].start,
  );
  const slots = marked.filter(({ pieces }) => !stop || pieces[0].start < stop.start);
  if (slots.length === 0) return [];
  const list = listAround(slots, draft.request.pieces);
  if (list.some(({ kind }) => kind === 'path') || !list.some(({ text }) => LIST_MARK.test(text))) {
    draft.use(...slots.flatMap(({ pieces }) => pieces));
    return slots.map(({ pieces }) => draft.asTyped(pieces));
  }
  draft.use(...list);
  const typed = draft.request.typed.slice(list[0].start, list[list.length - 1].end);
  const items = typed.split(/\s*(?:[,/;|]\s*(?:and |or )?| or | vs\.? )\s*/);
  // "And" parts the last two items, unless something else has: "a, b, or terms and conditions".
  if (items.length > 1 && !/, (?:and|or) | or /.test(typed)) items.push(...(items.pop() ?? '').split(' and '));
  return items.map((item) => item.replace(/^namely |^["'“‘]|["'”’]$/g, '').trim()).filter(Boolean);
}

/** A classifier's name is one word. Among labels, what was taken for one is a label too. */
function settleClassifierSlot(draft: Draft, isNamed: boolean): void {
  const hasLabels = draft.slots.some(({ name }) => name === 'labels');
  const doubtful = draft.takeSlots(
    'classifier',
    ({ pieces }) => isNamed || hasLabels || draft.asTyped(pieces).includes(' '),
  );
  const labels = doubtful.filter(({ pieces }) => hasLabels && pieces[0].kind !== 'quote');
  draft.slots.push(...labels.map((slot) => ({ ...slot, name: 'labels' })));
}

/** "Swap speed for price" and "take fees away". */
function takeLabelsGone(draft: Draft, earlier: readonly string[]): string[] {
  const isGone = (piece: Piece<'filter'>): boolean =>
    piece.conditions[0].column.role === 'predicted_label' &&
    (piece.conditions[0].operator === '!=' ||
      draft.hasBefore(piece, phrase('(?:swap|replace|change|take)(?: the| out)?$')));
  const gone = ofKind(draft.request.pieces, 'filter').filter(isGone);
  draft.use(...gone);
  if (gone.length > 0) draft.lifted.add('predicted_label');
  return gone.flatMap(({ conditions }) => conditions[0].values).filter((label) => earlier.includes(label));
}

/** "Add a refunds bucket". */
function takeOneMoreLabel(draft: Draft): string[] {
  const { pieces } = draft.request;
  return findMentions(pieces, ONE_MORE_LABEL, () => ({ kind: 'word' })).map((label) => {
    const words = pieces.filter((piece) => overlap(piece, label));
    draft.use(...words);
    return draft.asTyped(words);
  });
}

export const classify: Job = {
  before(draft) {
    const { state } = draft.context;
    const trained = state.exchanges
      .filter(({ call }) => call.name === 'train_classifier')
      .map(({ reply }) => String(reply.result?.classifier));
    const name = trained.findLast((each) => draft.request.typed.toLowerCase().includes(each.toLowerCase()));
    settleClassifierSlot(draft, name !== undefined);
    const labels = takeLabels(draft).filter(
      (label) => label !== name && !/^(?:an? )?(?:third|fourth|fifth|sixth)$/.test(label),
    );
    const earlier = textsIn(lastCallOf(state, 'classify_texts')?.call.arguments.labels);
    if (earlier.length > 0 && labels.length === 0) labels.push(...takeOneMoreLabel(draft));
    const unmarked = earlier.length > 0 && labels.every((label) => earlier.includes(label)) ? rareRun(draft) : [];
    if (unmarked.length > 0 && draft.decides('adds a label', false)) {
      labels.push(draft.asTyped(unmarked));
      draft.use(...unmarked);
    }
    if (labels.length > 0) draft.lifted.add('predicted_label');
    const isAdded =
      earlier.length > 0 && (draft.says(ADDS) || (labels.length === 1 && !draft.says(phrase('<negation>'))));
    const gone = takeLabelsGone(draft, earlier);
    if (gone.length > 0)
      draft.args.labels = [...new Set([...earlier, ...labels])].filter((label) => !gone.includes(label));
    else if (labels.length > 0) draft.args.labels = [...new Set([...(isAdded ? earlier : []), ...labels])];
    draft.args.classifier = labels.length > 0 ? undefined : name;
    draft.take('number', ({ value }) => value === labels.length);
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
    draft.args.label_column ??= lastCallOf(draft.context.state, 'train_classifier')?.call.arguments.label_column;
    const [, name] = draft.request.typed.match(NAMED) ?? [];
    if (!/^[\p{L}\p{N}_ .-]+$/u.test(String(draft.args.name))) draft.args.name = undefined;
    if (!name) return;
    draft.args.name = name;
    draft.take('word', ({ text }) => name.toLowerCase().includes(text));
    draft.take('quote', ({ quoted }) => quoted === name);
  },
};
