// A subject that a request names with no "about" or "mention", as in "food complaints" and "is parking getting worse?".
import { ABSENT } from '../../../tools/search-texts/definition.ts';
import { SPEAKS_OF_CHANGE } from '../cues.ts';
import type { Draft } from '../draft.ts';
import { FEELINGS } from '../filters/kinds.ts';
import { isFiller } from '../jobs/free-text.ts';
import { TICK_BOXES } from '../jobs/grouping.ts';
import { isContent, isMark, type Piece, phrase, says } from '../pieces.ts';
import { isSearchFilter, searchOfFilter } from '../state.ts';
import { CHANGES, isRowNoun, ROW_NOUN } from '../vocabulary.ts';
import { jobOnSubject } from './job.ts';
import { subjectAfterCue } from './span.ts';
import { isOfEverything, useSubject } from './take.ts';
import { FELT, isNounOfFile, isTelling, NEVER_OF_ONE, TEXTS } from './telling.ts';

const JOBS = [
  'find_topics',
  'detect_sentiment',
  'count',
  'compare_groups',
  'trends',
  'write_report',
  'read_rows',
  'save',
];

// In these patterns, `<feeling>` is a sentiment, a kind of feedback, or the column of either.
const THE = '(?: (?:the|our|their|its))?';
const LEADS_TO_ONE = phrase(
  `(?:${[
    '(?:<feeling>|thinks?|thought|feel|opinions?|views|mood|satisfaction|mentions) (?:about|with|of|on|over|towards?|around|regarding)',
    `(?:${TEXTS}|<feeling> (?:quotes|examples)) (?:about|with|on|around)`,
    'trend (?:for|in)|(?<=^|(?:the|any) )<feeling> for',
    '(?:report|differ|write - up) on',
    `${FELT}|(?:<feeling>|rate)(?= the)|(?<=\\b(?:has|have|had) the )<order>`,
  ].join('|')})${THE}$`,
);
const IS_ASKED_AFTER = {
  before: phrase(`(?:is|are|has|have|was|were)${THE}$`),
  after: phrase(
    `^(?:(?:${TEXTS}) )?(?:${CHANGES}|<number-column>(?= [?.]|$)|an? (?:\\S+ )?(?:<feeling>|problem|issue|concern))`,
  ),
};
const TURNS_TO = phrase(`^(?:ok , |ok )?(?:and|now|same for)${THE}$`);
const ENDS_IN_A_FEELING = phrase('^<feeling>(?= [?.,]|$| in| by| from| per| on| for| <period>)');
const COMES_UP = {
  before: phrase(`(?:does|do|did|is|are)${THE}$`),
  after: phrase('^(?:come|comes|coming|crop) up|^(?:get )?(?:mentioned|raised) (?:more|less|most)'),
};
const OPENS_A_QUESTION = phrase('^(?:(?:by|per) (?:<\\w+-column>|<period>)|[:,] (?:mostly )?(?:good|<feeling>))');
const ASKS_WHY = phrase(`^why (?:are|do|did) (?:${ROW_NOUN}|they)(?: keep)?$`);
/** The rows must use a word this often for it to be their subject, where little else shows it to be one. */
const USES_OF_A_SUBJECT = 3;
const PICKS_SOME = phrase('(?:save|export|show(?: me)?|list|read|count)(?: all| just| only)? the$');
const NAMES_ITS_TEXTS = phrase(`^(?:(?:- )?related )?(?:<feeling>|${TEXTS})`);

/** "Serious complaints" are about nothing. Nor is "sounds negative". */
const DESCRIBES =
  /(?:ous|al|ic|ive|[ea]nt|ed|ful|ble|ar|est|er|ly)$|^(?:key|major|minor|big|new|(?:sound|seem|look|read|lean|turn|stay|get)s?|(?:recurr|emerg|underly|remain|press|ongo|outstand|sound)ing)$/;
/** These go on a subject, though requests use them too: "waiting times". */
const ENDS_ONE = /^(?:times?|quality|costs?|prices?|speed|process|staff|team)$/;

const isUsedByRows = (run: readonly Piece[], { request: { table } }: Draft): boolean =>
  run.some(({ text }) => (table.usageOf?.(text).count ?? 0) >= USES_OF_A_SUBJECT);

/** A noun of the rows' would else be passed over in silence. */
function spareSubject(runs: readonly Piece[][], draft: Draft): Piece[] | undefined {
  const { request, context } = draft;
  const run = runs.find((each) => each.some((piece) => isTelling(piece, request, context)));
  const isFree =
    run && draft.slots.every(({ pieces }) => !pieces.includes(run[0])) && subjectAfterCue(draft).length === 0;
  return isFree && draft.decides('has a spare subject', false) ? run : undefined;
}

function mayBeOfOne(piece: Piece, draft: Draft): boolean {
  if (piece.kind !== 'word' || isFiller(piece) || !draft.leftOver.includes(piece) || says([piece], NEVER_OF_ONE))
    return false;
  if (draft.asked === 'again' && draft.hasBefore(piece, TURNS_TO) && isUsedByRows([piece], draft))
    return piece.text === 'staff' || !isRowNoun(piece.text);
  // Staff are a subject as often as they are the rows.
  if (isRowNoun(piece.text)) return piece.text === 'staff';
  return !draft.context.learnt.isEveryday(piece.text) || isNounOfFile(piece, draft.request, draft.context);
}

function runsOfWords(draft: Draft): Piece[][] {
  const runs: Piece[][] = [[]];
  const { pieces } = draft.request;
  for (const [place, piece] of pieces.entries()) {
    const run = runs[runs.length - 1];
    const leadsOn = (at: number): boolean =>
      pieces[at]?.text === 'or' && at + 1 < pieces.length && mayBeOfOne(pieces[at + 1], draft);
    // In "lost or stolen cards", the first may be a word that requests use.
    const [isFirstOfTwo, joinsTwo] = [isContent(piece) && leadsOn(place + 1), leadsOn(place)];
    if (mayBeOfOne(piece, draft) || isFirstOfTwo || (run.length > 0 && (joinsTwo || ENDS_ONE.test(piece.text))))
      run.push(piece);
    else runs.push([]);
  }
  return runs.filter((run) => run.length > 0);
}

function asFeeling(piece: Piece): Piece {
  const column =
    piece.kind === 'filter' ? piece.conditions[0].column : piece.kind === 'column' ? piece.column : undefined;
  const isFeeling = FEELINGS.includes(column?.role ?? '');
  return isFeeling ? { ...piece, kind: 'word', text: '<feeling>' } : piece;
}

function isNamed(run: readonly Piece[], draft: Draft): boolean {
  const { pieces } = draft.request;
  const [shapes, start] = [pieces.map(asFeeling), pieces.indexOf(run[0])];
  const [before, after] = [shapes.slice(0, start), shapes.slice(start + run.length)];
  if (says(before, LEADS_TO_ONE)) return true;
  const isNextSubject = draft.asked === 'again' && draft.context.state.last?.task.filters.some(isSearchFilter);
  if (isNextSubject && says(before, TURNS_TO) && after.every(isMark))
    return (
      isUsedByRows(run, draft) ||
      run.some(
        (piece) => isNounOfFile(piece, draft.request, draft.context) || !draft.context.learnt.isKnown(piece.text),
      )
    );
  if (says(before, IS_ASKED_AFTER.before) && says(after, IS_ASKED_AFTER.after)) return true;
  if (says(before, COMES_UP.before) && says(after, COMES_UP.after)) return true;
  if ((says(before, ASKS_WHY) || (start === 0 && says(after, OPENS_A_QUESTION))) && isUsedByRows(run, draft))
    return true;
  if (says(after, ENDS_IN_A_FEELING) && !DESCRIBES.test(run[run.length - 1].text)) return true;
  const isOfSomeRows = says(before, PICKS_SOME) && says(after, phrase(`^(?:${TEXTS}|ones)`));
  if (isOfSomeRows && isUsedByRows(run, draft) && !DESCRIBES.test(run[run.length - 1].text) && !isRowNoun(run[0].text))
    return true;
  // "Staff feedback" is by the staff.
  return (
    says(after, NAMES_ITS_TEXTS) &&
    run.some((piece) => isNounOfFile(piece, draft.request, draft.context) && !isRowNoun(piece.text))
  );
}

export function takeNamedSubject(draft: Draft): void {
  if (!JOBS.includes(draft.job) || draft.says(TICK_BOXES)) return;
  const runs = runsOfWords(draft).filter((run) => !isOfEverything(run, draft));
  const subject = runs.find((run) => isNamed(run, draft)) ?? spareSubject(runs, draft);
  // What follows "about" may go on for longer, and is then taken whole, with the task's other conditions.
  const goesOn = (piece: Piece): boolean =>
    isContent(piece) && !subject?.includes(piece) && !draft.says(SPEAKS_OF_CHANGE);
  if (!subject || subjectAfterCue(draft).some(goesOn)) return;
  draft.subject = useSubject(draft, subject);
  // After the complaints about one subject, "and the food?" asks for those about the next.
  const last = draft.asked === 'again' && draft.context.state.filters.findLast(isSearchFilter);
  if (last && searchOfFilter(last).kind !== ABSENT) draft.kind ??= searchOfFilter(last).kind;
  draft.dropSlotsOn(...subject);
  draft.job = jobOnSubject(draft);
}
