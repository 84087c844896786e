import { DEFAULT_ENCODER } from '../../encoder/catalog.ts';
import { permit } from '../../io/access.ts';
import { listNames, UserError } from '../../io/errors.ts';
import { countOf } from '../../io/markdown.ts';
import { LocalClient } from '../../llm/local/client.ts';
import { isLocalId, parseLocalModel } from '../../llm/model-choice.ts';
import { round } from '../../ml/round.ts';
import type { Posed, Question } from '../../nlp/pronouns/pose.ts';
import { pose } from '../../nlp/pronouns/pose.ts';
import type { Problem } from '../../nlp/pronouns/problem.ts';
import { mentionsOf } from '../../nlp/pronouns/problem.ts';
import type { Resolution } from '../../nlp/pronouns/resolve.ts';
import { resolvePronouns } from '../../nlp/pronouns/resolve.ts';
import { readWeights } from '../../nlp/weights.ts';
import { loadTagger } from '../../text/tagger.ts';
import { openWordVectors } from '../../text/word-vectors/word-vectors.ts';
import { clip, largestThatFits, percent } from '../shared/format.ts';
import { keepEnglish } from '../shared/languages.ts';
import { type Rows, setAside } from '../shared/rows.ts';
import type { ToolContext } from '../shared/tool.ts';
import type { Input, Result } from './definition.ts';
import { readQuestions } from './questions.ts';
import { render } from './render.ts';

export { render };

const MOST_SHOWN = 8;
const PHRASE_LENGTH = 60;

function describeAccuracy(scores: Record<string, number>, { method: used, keywords }: Input): string {
  return used === 'classic'
    ? `This model is no better than a coin: it measured ${percent(scores[`classic ${keywords} wsc`])} on Winograd schemas. Use method best.`
    : `With two given candidates, this model measured ${percent(scores.gap)} on Wikipedia's prose and ${percent(scores.wsc)} on Winograd schemas, which are written to be hard. A coin gets 50%.`;
}

function explainUnanswered(reason: string, pronoun: string | undefined): string {
  if (reason === 'no_candidates') return 'No noun that the pronoun could stand for was found. Give candidates.';
  return pronoun
    ? `The text has no word ${listNames([pronoun])}. Give the pronoun as it is written there.`
    : 'The text has no pronoun such as he, she, it or they. Set pronoun to the word that you mean.';
}

function describeAnswer(rows: Rows<Problem>, index: number, resolution: Resolution): Result['answers'][number] {
  const { before, pronoun, after, candidates } = rows.items[index];
  const { antecedent, confidence, probabilities, keywords } = resolution;
  const lead = before.length > 130 ? `…${before.slice(-130).replace(/^\S*/, '')}` : before;
  return {
    ...rows.quote(index, 200, lead + pronoun + after),
    pronoun: clip(pronoun, PHRASE_LENGTH),
    antecedent: clip(antecedent, 200),
    confidence: round(confidence, 3),
    candidates: candidates
      .map((candidate, at) => ({ candidate: clip(candidate, PHRASE_LENGTH), probability: probabilities[at] }))
      .sort((a, b) => b.probability - a.probability)
      .map((one) => ({ ...one, probability: round(one.probability, 3) })),
    keywords: keywords.map((keyword) => clip(keyword, PHRASE_LENGTH)),
  };
}

function noteCandidates({ items, selection }: Rows<Question>, problems: readonly Posed[]): void {
  const absent = items.flatMap(({ text, candidates }) =>
    candidates.filter((one) => mentionsOf(text, one).length === 0),
  );
  if (absent.length > 0)
    selection.note(`Some candidates are not in their text: ${listNames([...new Set(absent)], 3)}.`);
  if (problems.some(({ found }) => found))
    selection.note('Candidates were found automatically, which is less accurate than giving them.');
  const unnamed = problems.filter(({ mayBeUnnamed }) => mayBeUnnamed).length;
  if (unnamed > 0)
    selection.note(
      `In ${countOf(unnamed, 'row')}, no noun agrees with the pronoun, so it may stand for someone whom the text does not name.`,
    );
}

export async function run(input: Input, context: ToolContext): Promise<Result> {
  const vectorFile = input.vectors && permit(context.access, input.vectors);
  const questions = await readQuestions(input, context, vectorFile ? [vectorFile] : []);
  const { selection } = questions;
  if (input.text && questions.items.length === 0)
    throw new UserError('unsuitable', explainUnanswered('blank', input.pronoun));
  const tag = await loadTagger();
  const rows = (await keepEnglish(context.tool, questions, ({ text }) => text)).keep((question) => {
    const posed = pose(question, tag);
    if (typeof posed !== 'string') return posed;
    if (!input.text) return setAside(posed);
    const argument = posed === 'no_candidates' ? 'candidates' : 'pronoun';
    throw new UserError('unsuitable', explainUnanswered(posed, question.pronoun), { argument });
  });
  const wordVectors = await openWordVectors(vectorFile, () => context.loadEncoder(DEFAULT_ENCODER));
  const { model, contextTokens, progress, signal } = context;
  const client =
    input.method === 'best' && isLocalId(model) ? new LocalClient(parseLocalModel(model, contextTokens)) : undefined;
  const options = { ...input, wordVectors, tag, progress, client, signal };
  const resolutions = await resolvePronouns(rows.items, options).finally(() => client?.close());
  if (client) selection.note('The local model weighed the likeliest candidates too.');
  noteCandidates(questions, rows.items);
  if (vectorFile) {
    const bare = resolutions.filter(({ hasCosines }) => !hasCosines).length;
    const gap = bare > 0 ? ` It lacks the keywords or the candidates of ${countOf(bare, 'row')}.` : '';
    selection.note(`The SVM was fitted on the default vectors' cosines, not on those of ${wordVectors.name}.${gap}`);
  }
  const summary = await rows.annotate({
    antecedent: resolutions.map(({ antecedent }) => antecedent),
    confidence: resolutions.map(({ confidence }) => round(confidence, 3)),
  });

  const first = resolutions.slice(0, MOST_SHOWN).map((resolution, index) => describeAnswer(rows, index, resolution));
  const measured = describeAccuracy((await readWeights('pronouns')).scores, input);
  const build = (shown: number): Result => ({
    ...(selection.count === 1 && { antecedent: first[0]?.antecedent, confidence: first[0]?.confidence }),
    resolved: resolutions.length,
    answers: first.slice(0, shown),
    measured,
    ...summary,
  });
  return largestThatFits(first.length, build, render);
}
