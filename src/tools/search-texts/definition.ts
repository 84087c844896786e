import { z } from 'zod';
import { encoderName, quotedRow, rowsInput, rowsOutput } from '../shared/schemas.ts';
import type { InputOf, ResultOf } from '../shared/tool.ts';
import { defineTool } from '../shared/tool.ts';

const matches = z.array(quotedRow.extend({ score: z.number() }));

const output = rowsOutput.extend({
  query: z.string(),
  match_count: z.int().describe('The rows in the output.'),
  matches: matches.describe('Best first, as many as fit.'),
  share: z.number().optional().describe('With all, as are the next four: the matches, of the rows read.'),
  by_word: z.int().optional(),
  by_meaning: z.int().optional(),
  barely_in: matches.optional().describe('The most doubtful rows that were counted.'),
  barely_out: matches.optional().describe('The nearest that were not.'),
  encoder: z.string(),
});

export const searchTexts = defineTool({
  name: 'search_texts',
  description:
    'Find or count the rows on a subject, by meaning and by exact words such as error codes. Writes only those rows, best first.',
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
    'how many people are talking about crashes?',
    'find error E1234',
    'pull up the rows on password resets',
  ],
  hints: {
    trigger:
      /\b(?:search\w*|grep|find (?:me )?(?:\w+ )?(?:who|that|where|on)\b.*§p|find (?:§q|\w*\d\w*[a-z_]|[a-z]\w*\d)|(?:who|anyone|anybody) (?:is )?(?:want|ask|complain|report|ha[sd] )|(?:best|closest|most closely) match\w*|match(?:es|ing)?(?= (?:for )?§q)|hits|look(?:ing)? (?:for|up)(?! (?:any |the )?(?:near[- ])?(?:dup|topic|theme|sarc|iron|repeat))|mention\w*|(?:(?<!\b(?:what|how) )about|regarding|concerning|related to|relating to|to do with|similar to|refer(?:ring)? to) (?!(?:in|within|most|the most|by|per|here|there|(?:the |this |that )?(?:file|data)|this|that|these|those|it|them|topic|theme|\d+ \w+)\b|§p)[\p{L}§])/u,
    cues: {
      all: [
        /\b(how many|what (?:share|percent(?:age)?|proportion)(?: of)?|count|(?:all|every) (?=(?:the )?\w+ (?:that|which|about|on|mention)))/,
      ],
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
    all: z.boolean().optional().describe('Every row on the subject, to count them.'),
    encoder: encoderName,
  }),
  output,
});

export type Input = InputOf<typeof searchTexts>;
export type Result = ResultOf<typeof searchTexts>;
