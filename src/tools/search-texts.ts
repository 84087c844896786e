import { z } from 'zod';
import { escapeMarkdown } from '../io/markdown.ts';
import { clip, countOf, figure, largestThatFits, paragraphs, quote, renderFooter, round } from './shared/format.ts';
import { encoderName, quotedRow, rowsInput, rowsOutput } from './shared/schemas.ts';
import { defineTool } from './shared/tool.ts';

/** Below this, the best row shares next to nothing with the query. */
const WEAK_MATCH = 0.2;

const output = rowsOutput.extend({
  query: z.string(),
  match_count: z.int().describe('The rows in the output.'),
  matches: z.array(quotedRow.extend({ score: z.number() })).describe('Best first, as many as fit.'),
  encoder: z.string(),
});

type Result = z.output<typeof output>;

const render = (result: Result): string =>
  paragraphs(
    `The best ${figure(result.match_count)} of ${countOf(result.rows, 'row')} for “${escapeMarkdown(result.query)}”. This is a ranking, not a count of matches.`,
    result.matches.map((match) => `- ${match.score.toFixed(2)} ${quote(match)}`).join('\n'),
    renderFooter(result, 'These rows'),
  );

export const searchTexts = defineTool({
  name: 'search_texts',
  description:
    'Find the rows that best match a query, by meaning and by exact words such as error codes. Writes only those rows, best first.',
  examples: [
    'search tickets.csv for "cannot log in"',
    'find tickets about late deliveries',
    'which rows mention ERR_4012?',
    'look for complaints about the price',
    'show me reviews that talk about battery life',
    'is anyone asking for a dark mode?',
    'anything related to refunds in there?',
    'what do people say about shipping?',
    'find messages similar to "my card was stolen"',
    'find people who cannot pay',
    'who is asking for a refund?',
    'find error E1234',
    'pull up the rows on password resets',
  ],
  hints: {
    trigger:
      /\b(?:search\w*|grep|find (?:me )?(?:\w+ )?(?:who|that|where|on)\b.*§p|find (?:§q|\w*\d\w*[a-z_]|[a-z]\w*\d)|(?:who|anyone|anybody) (?:is )?(?:want|ask|complain|report|ha[sd] )|(?:best|closest|most closely) match\w*|match(?:es|ing)?(?= (?:for )?§q)|hits|look(?:ing)? (?:for|up)(?! (?:any |the )?(?:near[- ])?(?:dup|topic|theme|sarc|iron|repeat))|mention\w*|(?:(?<!\b(?:what|how) )about|regarding|concerning|related to|relating to|to do with|similar to|refer(?:ring)? to) (?!(?:in|within|most|the most|by|per|here|there|(?:the |this |that )?(?:file|data)|this|that|these|those|it|them|topic|theme|\d+ \w+)\b|§p)[\p{L}§])/u,
    cues: {
      limit: [
        /\b(?:top|first|best|limit(?: to)?|at most|up to) (\d{1,4})\b/,
        /\b(?:find|show|give|get|list)(?: me)?(?: the)? (\d{1,4})\b/,
      ],
      query: [
        /(§q\d+§)/,
        /\b(?:about|regarding|concerning|related to|relating to|to do with|similar to|refer(?:ring)? to|mention(?:s|ing|ed)?(?: of)?|containing|contains?|asking for) (.+?)(?= (?:in|from|within|inside) (?:§p|there|the (?:file|data))|,? and (?:save|export|write)|[?.!,]?$)/,
        /\b(?:for|look up|discuss(?:es|ing)?|(?:tickets|rows|comments|reviews|complaints|feedback|anything|messages) on|where(?: \w+)? says?|saying) (?!§p)(.+?)(?= (?:in|from|within|inside) (?:§p|there|the (?:file|data))|,? and (?:save|export|write)|[?.!,]?$)/,
        /\b(?:who|anyone|anybody|that) (?:is |are )?(?!§p)(.+?)(?= (?:in|from|within|inside) (?:§p|there|the (?:file|data))|[?.!,]?$)/,
        /\b(?:search|grep|find) (?!§p|(?:on|in|through|over|something|some|it|them)\b)(.+?)(?= (?:in|from|within|inside) (?:§p|there|the (?:file|data))|[?.!,]?$)/,
      ],
    },
    quoted: ['query'],
  },
  input: rowsInput.extend({
    query: z.string().trim().min(1).max(10_000).describe('What to look for.'),
    limit: z.int().min(1).default(10).describe('How many rows.'),
    encoder: encoderName,
  }),
  output,
  async run(input, context) {
    const { selectRows } = await import('./shared/selection.ts');
    const { chooseEncoder, readProse } = await import('./shared/prose.ts');
    const { withRows } = await import('../io/tables/table.ts');
    const { SearchIndex } = await import('../nlp/search/search.ts');

    const selection = await selectRows(input, context);
    const { texts, languages } = await readProse(selection, { keepCode: true, keepNonAnswers: true });
    const all = selection.texts();
    const searched = [...all.keys()].filter((row) => all[row] !== '');
    const raw = searched.map((row) => all[row]);
    const cleaned = searched.map((row) => texts[row] || all[row]);
    const encoder = await context.loadEncoder(chooseEncoder(selection, languages, input.encoder));
    const index = await SearchIndex.build({ raw, cleaned, language: languages.main }, encoder, context.progress);
    const { fused } = await index.score(input.query);

    const best = [...fused.keys()]
      .sort((a, b) => fused[b] - fused[a] || (raw[a] < raw[b] ? -1 : Number(raw[a] > raw[b])))
      .slice(0, input.limit);
    if (fused[best[0]] < WEAK_MATCH) selection.note('No row is close to the query. These are only the least distant.');
    const scores = best.map((hit) => round(fused[hit], 3));
    const blank = all.length - searched.length;
    const table = withRows(
      selection.table,
      best.map((hit) => searched[hit]),
    );
    const summary = await selection.annotate(
      'search_texts',
      [{ role: 'score', values: scores }],
      blank > 0 ? { blank } : {},
      table,
    );
    return largestThatFits(
      Math.min(best.length, 100),
      (shown): Result => ({
        query: clip(input.query, 200),
        match_count: best.length,
        matches: best
          .slice(0, shown)
          .map((hit, rank) => ({ ...selection.quote(searched[hit], 240, cleaned[hit]), score: scores[rank] })),
        ...summary,
        encoder: clip(encoder.name, 200),
      }),
      render,
    );
  },
  render,
});
