import { z } from 'zod';
import { listNames, UserError } from '../io/errors.ts';
import { escapeMarkdown } from '../io/markdown.ts';
import {
  clip,
  countOf,
  largestThatFits,
  nameList,
  paragraphs,
  percent,
  quote,
  renderFooter,
  round,
} from './shared/format.ts';
import { method, quotedRow, rowsInput, rowsOutput } from './shared/schemas.ts';
import { defineTool } from './shared/tool.ts';

const MOST_SHOWN = 8;
const PHRASE_LENGTH = 60;

const output = rowsOutput.extend({
  antecedent: z.string().optional().describe('For a single text.'),
  confidence: z.number().optional(),
  resolved: z.int(),
  answers: z
    .array(
      quotedRow.extend({
        pronoun: z.string(),
        antecedent: z.string(),
        confidence: z.number(),
        candidates: z.array(z.object({ candidate: z.string(), probability: z.number() })),
        keywords: z.array(z.string()),
      }),
    )
    .describe('The first few.'),
  measured: z.string().describe('How accurate the model is, to pass on to the user.'),
});

type Result = z.output<typeof output>;

function render(result: Result): string {
  const lines = result.answers.map((answer) => {
    const rivals = answer.candidates
      .slice(1)
      .map((one) => `${escapeMarkdown(one.candidate)} ${one.probability.toFixed(2)}`);
    const odds = [`confidence ${answer.confidence.toFixed(2)}`, ...rivals].join('; ');
    return `- ${nameList([answer.pronoun])} is **${escapeMarkdown(answer.antecedent)}** (${odds}) in ${quote(answer)}`;
  });
  const more = result.resolved > lines.length && lines.length > 0 ? ` The first ${lines.length}:` : '';
  return paragraphs(
    result.rows !== 1 && `Resolved ${countOf(result.resolved, 'pronoun')} in ${countOf(result.rows, 'row')}.${more}`,
    lines.join('\n'),
    result.measured,
    renderFooter(result),
  );
}

function describeAccuracy(scores: Record<string, number>, { method: used, keywords }: Record<string, string>): string {
  return used === 'classic'
    ? `This model is no better than a coin: it measured ${percent(scores[`classic ${keywords} wsc`])} on Winograd schemas. Use method best.`
    : `With two given candidates, this model measured ${percent(scores.wsc)} on Winograd schemas and ${percent(scores.dpr)} on DPR, where a coin gets 50%.`;
}

function explainUnanswered(reason: string, pronoun: string | undefined): string {
  if (reason === 'no_candidates') return 'No noun that the pronoun could stand for was found. Give candidates.';
  return pronoun
    ? `The text has no word ${listNames([pronoun])}. Give the pronoun as it is written there.`
    : 'The text has no pronoun such as he, she, it or they. Set pronoun to the word that you mean.';
}

export const resolvePronoun = defineTool({
  name: 'resolve_pronoun',
  description:
    'Say who or what a pronoun refers to. English only. Takes a text, or a file with the columns text, pronoun, ' +
    'candidate_a and candidate_b. Finds the pronoun and candidates if they are left out.',
  examples: [
    'what does "it" refer to in "The trophy does not fit in the suitcase because it is too big"?',
    'who is "she" in "Anna thanked Maria because she had helped"?',
    'resolve the pronoun in this sentence',
    'does "they" mean the council or the protesters?',
    'solve the Winograd schemas in schemas.csv',
    'find the antecedent of "he"',
    'who does "him" stand for here?',
    'run coreference resolution on sentences.tsv',
    'which noun is the pronoun pointing to?',
    'resolve the pronouns with GloVe vectors and TextRank keywords',
  ],
  hints: {
    trigger:
      /\b(?:pronouns?|antecedents?|coreference|winograd|refer(?:s|ring)? (?:back )?to(?! (?!§q|in\b|the \w+(?: \w+)? or)\p{L})|(?:who|what)(?:'s| is| are| does| do) (?:the |meant by )?(?:§q\d+§|he|she|it|they)(?: mean| stand for| point to)? (?:in|here)\b|resolve (?:§q|he\b|she\b|it\b|they\b))|§q\d+§.*\b(?:who|what)(?:'s| is| are| was| were) (?:§q\d+§|he|she|it|they)/u,
    cues: {
      pronoun: [
        /^(?:he|she|it|they|him|her|them|his|its|their)$/,
        /\b(?:does|is|are|resolve|pronoun) (he|she|it|they|him|her|them|his|its|their)\b(?! the)/,
      ],
      text: [/^(?:\S+ ){4,}.*$/],
      candidates: [
        /\b(?:candidates|options|choices)(?: are|:)? (.+)$/,
        /\b(the [\p{L} -]+? or the [\p{L}-]+(?: (?!in\b)[\p{L}-]+)?)/u,
        /(?:[,:?-]|\b(?:mean|to|between|is it)) ([^,:?]+? (?:or|and) [^,:?]+?)(?= in\b|[,.?]|$)/,
      ],
    },
    quoted: ['text'],
    needs: [['text'], ['path']],
  },
  input: rowsInput.extend({
    text: z.string().optional().describe('One text. Brackets pick among equal pronouns: [he].'),
    pronoun: z.string().optional().describe('The pronoun, as written.'),
    candidates: z.array(z.string()).max(10).optional().describe('What it may refer to.'),
    vectors: z.string().optional().describe('A GloVe, word2vec or Numberbatch file.'),
    keywords: z.enum(['pos', 'textrank']).default('pos').describe('How two keywords are picked.'),
    method,
  }),
  output,
  async run(input, context) {
    const { permit } = await import('../io/access.ts');
    const { readWeights } = await import('../io/weights.ts');
    const { DEFAULT_ENCODER } = await import('../encoder/catalog.ts');
    const { loadTagger } = await import('../text/tagger.ts');
    const { Tally } = await import('../text/tally.ts');
    const { openWordVectors } = await import('../text/word-vectors/word-vectors.ts');
    const { findForeignTexts } = await import('./shared/english.ts');
    const { readQuestions } = await import('./resolve-pronoun/questions.ts');
    const { pose } = await import('../nlp/pronouns/pose.ts');
    const { firstMention } = await import('../nlp/pronouns/problem.ts');
    const { PRONOUN_WEIGHTS, resolvePronouns } = await import('../nlp/pronouns/resolve.ts');

    const vectorFile = input.vectors && permit(context.access, input.vectors);
    const { selection, questions } = await readQuestions(input, context, vectorFile ? [vectorFile] : []);
    const isForeign = await findForeignTexts('resolve_pronoun', selection.texts());
    const tag = await loadTagger();
    const skipped = new Tally<string>();
    const problems = questions.flatMap((question, row) => {
      const posed = question.text === '' ? 'blank' : isForeign[row] ? 'not_english' : pose(question, tag);
      if (typeof posed !== 'string') return { ...posed, row };
      if (input.text) throw new UserError(explainUnanswered(posed, question.pronoun));
      skipped.add(posed);
      return [];
    });
    const wordVectors = await openWordVectors(vectorFile, () => context.loadEncoder(DEFAULT_ENCODER));
    const resolutions = await resolvePronouns(problems, { ...input, wordVectors, tag, progress: context.progress });

    const absent = questions.flatMap(({ text, candidates }) =>
      candidates.filter((one) => text && !firstMention(text, one)),
    );
    if (absent.length > 0)
      selection.note(`Some candidates are not in their text: ${listNames([...new Set(absent)], 3)}.`);
    if (problems.some(({ found }) => found))
      selection.note('Candidates were found automatically, which is less accurate than giving them.');
    if (vectorFile) {
      const bare = resolutions.filter(({ hasCosines }) => !hasCosines).length;
      const gap = bare > 0 ? ` It lacks the keywords or the candidates of ${countOf(bare, 'row')}.` : '';
      selection.note(`The SVM was fitted on the default vectors' cosines, not on those of ${wordVectors.name}.${gap}`);
    }
    const byRow = new Map(problems.map(({ row }, index) => [row, resolutions[index]]));
    const answers = questions.map((_, row) => byRow.get(row));
    const summary = await selection.annotate(
      'resolve_pronoun',
      [
        { role: 'antecedent', values: answers.map((answer) => answer?.antecedent) },
        { role: 'confidence', values: answers.map((answer) => answer && round(answer.confidence, 3)) },
      ],
      Object.fromEntries([...skipped].sort()),
    );

    const first = problems.slice(0, MOST_SHOWN).map(({ row, before, pronoun, after, candidates }, index) => {
      const { antecedent, confidence, probabilities, keywords } = resolutions[index];
      const lead = before.length > 130 ? `…${before.slice(-130).replace(/^\S*/, '')}` : before;
      return {
        ...selection.quote(row, 200, lead + pronoun + after),
        pronoun: clip(pronoun, PHRASE_LENGTH),
        antecedent: clip(antecedent, 200),
        confidence: round(confidence, 3),
        candidates: candidates
          .map((candidate, at) => ({ candidate: clip(candidate, PHRASE_LENGTH), probability: probabilities[at] }))
          .sort((a, b) => b.probability - a.probability)
          .map((one) => ({ ...one, probability: round(one.probability, 3) })),
        keywords: keywords.map((keyword) => clip(keyword, PHRASE_LENGTH)),
      };
    });
    const measured = describeAccuracy((await readWeights(PRONOUN_WEIGHTS)).scores, {
      method: input.method,
      keywords: input.keywords,
    });
    return largestThatFits(
      first.length,
      (shown): Result => ({
        ...(selection.count === 1 && { antecedent: first[0]?.antecedent, confidence: first[0]?.confidence }),
        resolved: problems.length,
        answers: first.slice(0, shown),
        measured,
        ...summary,
      }),
      render,
    );
  },
  render,
});
