// What the ranker sees of a reading: how it fits the wording and the conversation. Their weights are learnt.
import type { Option } from '../../ml/choice-model.ts';
import type { Task } from '../messages.ts';
import { keyOfTask, type Reading, type Workings } from './build.ts';
import { partsOf } from './conditions/condition.ts';
import { ADDS, GOES_ON, HAS_OWN_SUBJECT, POINTS_BACK, REPEATS, REPLACES, WHOLE_FILE } from './cues.ts';
import { isTopicFilter } from './filters/kinds.ts';
import { surpriseAt } from './guesses/sets.ts';
import type { Ranked } from './learning/learn.ts';
import { fineShapeOf } from './learning/shapes.ts';
import { isContent, ofKind, overlap, type Piece, says } from './pieces.ts';
import type { Context, Request } from './request.ts';
import { isSearchFilter, textsIn } from './state.ts';
import type { Wording } from './wordings.ts';

const CUES = { ADDS, GOES_ON, HAS_OWN_SUBJECT, POINTS_BACK, REPEATS, REPLACES, WHOLE_FILE };
/** The job's score is the strongest sign, so its weight is learnt faster than the others'. */
const SCORE_SCALE = 3;

export interface Interpretation extends Ranked {
  wording: Wording;
  /** Left out where the job is only talk. */
  reading?: Reading;
}

type Description = Omit<Option, 'row'>;

export const NONE_OF_THEM: Description = { signs: new Map([['none of them', 1]]), traits: ['none of them'] };

const upTo = (most: number, { length }: readonly unknown[]): number => Math.min(most, length);
const crossed = (signs: readonly string[], others: readonly string[]): string[] =>
  signs.flatMap((sign) => [sign, ...others.map((other) => `${sign} | ${other}`)]);

function sortOfFilter(filter: string, { table }: Request): string {
  if (isSearchFilter(filter)) return partsOf(filter).column;
  if (isTopicFilter(filter)) return 'topic';
  const { column: name, operator } = partsOf(filter);
  const column = table.columns.find((each) => each.name === name);
  return operator.startsWith('!') ? 'exclusion' : (column?.role ?? column?.kind ?? 'other');
}

/** What is true of the request and the conversation, whichever way it is read. */
function circumstances({ core, request }: Wording, { state }: Context): string[] {
  return [
    `after ${state.last?.task.job ?? 'nothing'}`,
    `${upTo(4, core.filter(isContent))} content words`,
    `${upTo(2, ofKind(request.pieces, 'filter'))} conditions`,
    ...Object.entries(CUES).flatMap(([name, cue]) => (says(core, cue) ? name : [])),
    ...new Set(request.pieces.filter(({ kind }) => kind !== 'word').map((piece) => `has ${fineShapeOf(piece)}`)),
  ];
}

/** Which of the filters in hand stay, and which go with no other on their column in their place. */
function fateOfFilters({ filters, file }: Task, request: Request, { state }: Context): string[] {
  if (!file || file !== state.files.at(-1)) return [];
  const columns = filters.map((filter) => partsOf(filter).column);
  return state.filters.flatMap((filter) => {
    const fate = filters.includes(filter) ? 'keeps' : 'drops';
    if (fate === 'drops' && columns.includes(partsOf(filter).column)) return [];
    const isNamed = partsOf(filter).values.some((value) =>
      request.pieces.some((piece) => isContent(piece) && value.toLowerCase().includes(piece.text)),
    );
    return [
      fate,
      `${fate} ${sortOfFilter(filter, request)}`,
      ...(isNamed ? [`${fate} what is named`] : []),
      ...(state.working?.scope.includes(filter) ? [`${fate} what was analysed`] : []),
    ];
  });
}

function signsOfArguments({ args, tool }: Task, { state }: Context): string[] {
  const earlier = state.last?.task.tool === tool ? state.last.task.args : {};
  return [
    ...Object.entries(args).map(([name, value]) =>
      String(value) === String(earlier[name]) ? `same ${name}` : `${upTo(2, textsIn(value))} ${name}`,
    ),
    ...Object.keys(earlier).flatMap((name) => (name in args ? [] : `no more ${name}`)),
  ];
}

function signsOfWords({ unused, freeText }: Workings, { pieces, guesses }: Request, { learnt }: Context): string[] {
  const passedOver = guesses.find(
    ({ how, mention }) => how !== 'plain' && unused.some((piece) => piece.kind === 'word' && overlap(piece, mention)),
  );
  const lead = pieces[pieces.indexOf(freeText[0]) - 1];
  const isRare = (piece: Piece): boolean => isContent(piece) && !learnt.isEveryday(piece.text);
  return [
    `${upTo(
      2,
      unused.filter((piece) => isContent(piece) && !learnt.isKnown(piece.text)),
    )} unknown words unused`,
    `${upTo(3, unused.filter(isRare))} rare words unused`,
    `unused word with a guess of one in 3^${Math.min(6, Math.round(-Math.log(passedOver?.chance ?? 0) / Math.log(3)))}`,
    ...unused.map((piece) => `unused ${learnt.stem(fineShapeOf(piece))}`),
    ...(freeText.length > 0
      ? [
          `text of ${upTo(8, freeText)}`,
          `text of ${upTo(2, freeText.filter(isRare))} rare`,
          `text after ${lead ? fineShapeOf(lead) : 'nothing'}`,
        ]
      : []),
    ...freeText.filter(({ kind }) => kind !== 'word').map(({ kind }) => `${kind} in its text`),
  ];
}

/** What was dropped as talk. A clause with "leaving out" or "at most" in it seldom is. */
const signsOfAsides = ({ request: { asides = [] } }: Wording, { learnt }: Context): string[] =>
  asides.flat().map((piece) => `aside has ${learnt.stem(fineShapeOf(piece))}`);

/** A guess that a task has no use for was seldom meant. */
function signsOfGuesses({ taken }: Request, { workings }: Partial<Reading> = {}): string[] {
  return taken.flatMap(({ mention, how }) => {
    const isAmong = (pieces: readonly Piece[] = []): boolean => pieces.some((piece) => overlap(piece, mention));
    const fate = !workings || isAmong(workings.unused) ? 'unused' : isAmong(workings.freeText) ? 'in its text' : 'used';
    return crossed([`guess ${fate}`], [how, fineShapeOf(mention)]);
  });
}

function describeTask(
  job: string,
  reading: Reading,
  wording: Wording,
  around: readonly string[],
  context: Context,
): [string[], string[]] {
  const { task, doubts, wants, workings = { choices: [], unused: [], freeText: [], leansOnLast: false } } = reading;
  const { last, tables } = context.state;
  const fates = fateOfFilters(task, wording.request, context);
  const choices = workings.choices.map(({ name, taken }) => `${name}: ${taken}`);
  const departures = workings.choices.flatMap(({ name, taken, usual }) =>
    taken === usual ? [] : ['departs', `departs in ${name}`, `${name}: ${taken} for ${usual}`],
  );
  const own = [
    ...doubts.map((doubt) => doubt.replace(/“.*”/, '…')),
    ...(doubts.length > 0 ? ['doubtful'] : []),
    ...(wants ? ['wants', `wants ${wants}`] : []),
    ...(last && keyOfTask(task) === keyOfTask(last.task) ? ['repeats'] : []),
    ...(last?.task.tool === task.tool ? ['same tool'] : []),
    ...(task.file ? [] : ['no file']),
    ...(tables.some(({ madeBy }) => madeBy.includes('find_topics')) ? [`${task.job} with topics found`] : []),
    ...departures,
    ...signsOfArguments(task, context),
    ...signsOfWords(workings, wording.request, context),
  ];
  const signs = [
    ...crossed([`comes to ${task.job}`], [job, ...around]),
    ...crossed(own, [task.job, job === 'again' ? 'again' : 'anew']),
    ...crossed([...fates, ...choices], [job, ...around]),
  ];
  const carried = fates.filter((fate) => !fate.includes(' '));
  return [signs, [`does ${task.job}`, ...new Set(carried), ...choices.filter((choice) => !choice.startsWith('rows'))]];
}

/** `rank` is the job's place among those that the wording might ask for. */
export function describeReading(
  { job, score, wording, reading }: Interpretation,
  rank: number,
  context: Context,
): Description {
  const around = circumstances(wording, context);
  const [signs, traits] = reading ? describeTask(job, reading, wording, around, context) : [['talk'], ['talk']];
  const { kept, dropped, strain } = wording;
  const asides = [
    ...dropped.map((piece) => `aside's ${fineShapeOf(piece)} dropped`),
    ...kept.map((piece) => `aside's ${fineShapeOf(piece)} kept`),
    ...(kept.length > 0 ? ['aside counts'] : []),
  ];
  const present = [
    `rank ${Math.min(rank, 4)}`,
    ...crossed([job], around),
    ...crossed(asides, around.slice(2)),
    ...crossed(signsOfAsides(wording, context), [reading?.task.job ?? 'talk']),
    ...signsOfGuesses(wording.request, reading),
    ...signs,
  ];
  return {
    signs: new Map([
      ...present.map((sign) => [sign, 1] as const),
      ['score', SCORE_SCALE * score],
      ['strain', SCORE_SCALE * strain],
      ['surprise', SCORE_SCALE * surpriseAt(wording.request.taken, wording.request.guesses)],
    ]),
    traits: job === 'again' ? [job, ...traits.slice(1)] : traits,
  };
}
