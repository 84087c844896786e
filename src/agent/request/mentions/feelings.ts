// Everyday words for the values that detect_sentiment gives.
import { phrase } from '../pieces.ts';
import { ROW_NOUN } from '../vocabulary.ts';
import { type CellWording, finderOfCells } from './own-cells.ts';

const THEY = `(?<=\\b(?:${ROW_NOUN}|they) (?:most |really )?)`;
/** These words tell glossa's verdict from a column of the user's that has the same values. */
const YOU_FOUND = 'you (?:scored|rated|marked|found|called|labell?ed|think (?:is|are)) (?:as )?';

const VALUES: CellWording[] = [
  [
    'sentiment',
    'negative',
    phrase(
      `${YOU_FOUND}negative|negatives?|unhappy|furious|annoyed|grumpy|angry|upset|dissatisfied|(?<=\\b(?:is|are) (?:actually |really )?)critical(?= [?.]|$)|(?:bad|critical|nasty|unfavou?rable)(?= (?:${ROW_NOUN}|quotes?|examples|\\S+ ones))`,
    ),
  ],
  [
    'sentiment',
    'positive',
    phrase(
      `${YOU_FOUND}positive|positives?|cheerful|upbeat|happy(?! (?:new|to|with that))|satisfied|(?:good|nice|pleased|delighted|glowing|favou?rable)(?= ${ROW_NOUN})|(?:nice|glowing|happy)(?= quot\\w+)`,
    ),
  ],
  ['sentiment', 'neutral', phrase('neutrals?')],
  [
    'feedback_kinds',
    'problem',
    phrase(
      `${THEY}(?:hate|dislike)|(?<=\\bwhat )(?:don'?t|didn'?t) (?:they|people) like|(?<=\\b(?:what's|what is|what went|what goes) )wrong|complain(?:ts?|s|ed|ing)?|problems|(?<=\\b(?:main|biggest|top) )problem|(?<=\\b(?:what|which) )bugs|gripes?|grumbl(?:es?|ing)|bugging|struggling with(?= [?.,]|$| in )|grievances|moan(?:s|ing)?|pain points|(?<=\\b(?:a|as) )problem`,
    ),
  ],
  [
    'feedback_kinds',
    'request',
    phrase(
      '(?:feature )?requests|(?<=\\b(?:a|as|an actual) )request|requested|suggest(?:ions)?(?! (?:a|some|better|names|labels))|(?<=^what do .*)want(?: added| changed| improved)?(?= [?.,]|$)|(?<=^(?:what|which) features do \\S+ )want|wish(?:es| list|list)|(?:ask(?:s|ing|ed)?|wishing) for(?= [?.,]|$| most| in )',
    ),
  ],
  [
    'feedback_kinds',
    'praise',
    phrase(
      `prais(?:e|es|ed|ing)|compliments|(?:nice|good) things|${THEY}(?:love|appreciate|enjoy|like(?= (?:about|most|best|except|apart|[?.,])|$))`,
    ),
  ],
  [
    'feedback_kinds',
    'question',
    phrase(
      '(?<=\\b(?:are|as|the|those|many|any|ask|asked|just|only|actually|really|simply) )questions|(?<=\\b(?:is|as|,|or|ask(?:s|ed|ing)?(?: us)?) a )question',
    ),
  ],
];

export const findFeelings = finderOfCells('=', VALUES);
