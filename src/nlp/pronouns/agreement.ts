// Whether a candidate can take a pronoun. Gender comes from the word itself or from a name, never from a trade.
import {
  clozeOf,
  firstToken,
  loadMaskedLanguageModel,
  MASK,
  withoutMarks,
} from '../../encoder/masked-language-model.ts';
import { ignoreProgress } from '../../io/progress.ts';
import { softmax } from '../../ml/linear-model.ts';
import type { Tagger } from '../../text/tagger.ts';
import { sensesOf, synsetOf } from '../../text/wordnet/wordnet.ts';
import { wordSet } from '../../text/words.ts';
import { DETERMINER, type Problem } from './problem.ts';

const MALE = wordSet(`man boy father dad son brother uncle nephew husband boyfriend grandfather grandpa grandson king
  prince gentleman guy lad groom widower monk mr sir lord businessman policeman stepfather`);
const FEMALE = wordSet(`woman girl mother mom mum daughter sister aunt niece wife girlfriend grandmother grandma
  granddaughter queen princess lady bride widow nun mrs ms miss madam actress waitress businesswoman stepmother`);
const ANY_PERSON = wordSet('someone somebody anyone anybody everyone everybody people');
const PLURAL = wordSet('people police men women children cattle');

type Category = 'person' | 'animal' | 'group' | 'device' | 'thing';

/** WordNet's person, operator (drivers, whom it does not file under person), animal, social group, people and device. */
const CATEGORY_BY_SYNSET: Record<string, Category> = {
  '00007846-n': 'person',
  '10378412-n': 'person',
  '00015388-n': 'animal',
  '07950920-n': 'group',
  '07942152-n': 'group',
  '03183080-n': 'device',
};
const REFLEXIVES = ['himself', 'herself', 'itself'];
/** A name's odds are a guess, so only a long shot counts as a clash. */
const UNLIKELY = 0.1;

/** Each is 1 for a clash and 0 for none. */
export interface Clashes {
  number: number;
  gender: number;
  /** "It" for a person, or "he" for a thing. */
  personhood: number;
}

interface Traits {
  isPlural: boolean;
  /** Which of he, she and it can stand for it. Undefined for a name that tells nothing by itself. */
  takes?: boolean[];
  /** "They" suits a firm or a person of unstated gender, and not a table. */
  takesThey: boolean;
}

function categoryOf(id: string): Category {
  const parents = CATEGORY_BY_SYNSET[id] ? [] : synsetOf(id).hypernyms.map(categoryOf);
  return CATEGORY_BY_SYNSET[id] ?? parents.find((category) => category !== 'thing') ?? 'thing';
}

function traitsOf(candidate: string, tag: Tagger): Traits {
  const phrase = candidate
    .replace(/['’]s?$/, '')
    .split(/ (?:of|in|on|at|with|from|for|who|that|which|\w+ing (?:in|on|at)) /)[0];
  const words = phrase.replace(DETERMINER, '').split(/\s+/);
  const head = (words.at(-1) ?? '').toLowerCase();
  const lemma = tag(`the ${head}`).at(-1)?.lemma ?? head;
  // Nearly every animal and tool also names some kind of person, so only the commoner senses count.
  const senses = sensesOf(lemma, 'n').filter(
    ({ number, tagCount }, _, [first]) => number === 1 || 4 * tagCount > first.tagCount,
  );
  // The tagger's lemma of "app" is "application", and of "cheque", "check".
  const isPluralNoun = PLURAL.has(head) || (lemma !== head && /(?:[^s]s|men|feet|teeth|ice)$/.test(head));
  const isName = /^\p{Lu}/u.test(words.at(-1) ?? '') && !ANY_PERSON.has(head);
  const isPlural = / and /.test(phrase) || (isPluralNoun && (!isName || DETERMINER.test(phrase)));
  const marks = [lemma, head, isName ? words[0].toLowerCase().replace('.', '') : ''];
  const [isMale, isFemale] = [MALE, FEMALE].map((set) => marks.some((mark) => set.has(mark)));
  if (isMale || isFemale) return { isPlural, takes: [isMale, isFemale, false], takesThey: false };
  if (isName) return { isPlural, takesThey: true };
  const categories = ANY_PERSON.has(head) ? ['person'] : senses.map(({ id }) => categoryOf(id));
  const mayBe = (...kinds: string[]): boolean =>
    categories.length === 0 || categories.some((kind) => kinds.includes(kind));
  const isLiving = mayBe('person', 'animal');
  // A printer, a router or a speaker is more often a machine now than when WordNet's senses were counted.
  const isMachine = /[eo]r$/.test(lemma) && sensesOf(lemma, 'n').some(({ id }) => categoryOf(id) === 'device');
  const takesIt = isMachine || mayBe('animal', 'group', 'device', 'thing') || /^(?:baby|child|infant)$/.test(lemma);
  return { isPlural, takes: [isLiving, isLiving, takesIt], takesThey: mayBe('person', 'group') };
}

/** Asks the language model which reflexive follows each name. Tuning blurs this, so it asks the publisher's own. */
async function pronounsOfNames(names: readonly string[]): Promise<Map<string, boolean[]>> {
  if (names.length === 0) return new Map();
  const model = await loadMaskedLanguageModel(ignoreProgress);
  const bare = (name: string): string =>
    withoutMarks(name)
      .replace(/['’]s?$/, '')
      .slice(-60);
  const clozes = names.map((name) => clozeOf(`Yesterday ${bare(name)} did it by ${MASK}.`, model.tokenizer));
  const reflexives = REFLEXIVES.map((word) => firstToken(word, model.tokenizer));
  const shares = await model.fill(clozes, ({ scoreOf }) => softmax(reflexives.map(scoreOf)));
  return new Map(names.map((name, index) => [name, shares[index].map((share) => share > UNLIKELY)]));
}

const SINGULAR_FORMS = [/^(?:he|him|his)$/i, /^(?:she|hers?)$/i, /^its?$/i];

function clashesOf(pronoun: string, { isPlural, takes, takesThey }: Traits): Clashes {
  const form = SINGULAR_FORMS.findIndex((pattern) => pattern.test(pronoun));
  if (form < 0) {
    return { number: Number(/^the(?:y|m|irs?)$/i.test(pronoun) && !isPlural && !takesThey), gender: 0, personhood: 0 };
  }
  const isBarred = takes !== undefined && !takes[form];
  const takesOtherGender = form < 2 && takes?.[1 - form] === true;
  return {
    number: Number(isPlural),
    gender: Number(isBarred && takesOtherGender),
    personhood: Number(isBarred && !takesOtherGender),
  };
}

/** True if the words alone rule the candidate out. A name is taken to suit any gender. */
export function clashesWithoutNames(pronoun: string, candidate: string, tag: Tagger): boolean {
  return Object.values(clashesOf(pronoun, traitsOf(candidate, tag))).includes(1);
}

/** For each problem, each candidate's clashes with the pronoun. */
export async function findClashes(problems: readonly Problem[], tag: Tagger): Promise<Clashes[][]> {
  const known = new Map<string, Traits>();
  const traits = (candidate: string): Traits => {
    const found = known.get(candidate) ?? traitsOf(candidate, tag);
    known.set(candidate, found);
    return found;
  };
  const names = problems
    .filter(({ pronoun }) => SINGULAR_FORMS.some((pattern) => pattern.test(pronoun)))
    .flatMap(({ candidates }) => candidates.filter((candidate) => !traits(candidate).takes));
  const guessed = await pronounsOfNames([...new Set(names)]);
  return problems.map(({ pronoun, candidates }) =>
    candidates.map((candidate) => clashesOf(pronoun, { takes: guessed.get(candidate), ...traits(candidate) })),
  );
}
