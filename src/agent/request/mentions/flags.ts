// Words for the rows that find_duplicates or detect_sarcasm flags. The same words ask for those tools, so they pick rows
// only where something else is to be done with them.
import { FLAG_AT } from '../../../nlp/sarcasm/labels.ts';
import { byRole, type KnownTable } from '../known-table.ts';
import { type Condition, findMentions, type Operator, type Piece, phrase, says } from '../pieces.ts';
import { ROW_NOUN } from '../vocabulary.ts';
import type { Finder } from './finder.ts';
import { finderOfCells } from './own-cells.ts';

interface Flag {
  tool: string;
  role: string;
  operator: Operator;
  value: string;
  /** What its rows are called. */
  name: string;
}

const DUPLICATES: Flag = {
  tool: 'find_duplicates',
  role: 'duplicate_of',
  operator: '!=',
  value: '',
  name: `(?:duplicated?|repeated) ${ROW_NOUN}|duplicates|dupes|dups|repeats`,
};
const SARCASTIC: Flag = {
  tool: 'detect_sarcasm',
  role: 'sarcasm_probability',
  operator: '>=',
  value: String(FLAG_AT),
  name: `(?:sarcastic|ironic|snarky) ${ROW_NOUN}`,
};
const FLAGS = [DUPLICATES, SARCASTIC];

const SOME = '(?: (?:me|just|only|all|of|any|the|those|these|\\d+))*';
const SAVE = 'sav(?:e|ing)|export(?:ing)?|download|write out';
const SHOW = 'show|list|see|read|count|how many of';
const DROP =
  'remov(?:e|ing)|drop(?:ping)?|get rid of|(?:take|strip|filter|weed) out|delete(?!.* (?:from|off|on) (?!<))';
const LEAVE_OUT = 'without|ignor(?:e|ing)|exclud(?:e|ing)|except|minus|skip(?:ping)?|not counting|leav(?:e|ing) out';
const ANOTHER_JOB = phrase(`${SAVE}|topics|themes|sentiment|report|(?:as|to|into) <path>`);
/** Which row of a group stays is for find_duplicates to be told. */
const SETS_THE_TOOL = phrase('keep(?:ing)?|threshold|against');

const ALWAYS_PICKS = phrase(
  `(?:(?:${SAVE}|${LEAVE_OUT})${SOME}|(?:in|of|among|from|do|feel about) (?:just |only )?(?:the|those|these))$`,
);
const PICKS_ONCE_FLAGGED = phrase(`(?:${SHOW}|${DROP}|only|just|which \\S+ (?:are|were))${SOME}$`);
const DROPS = phrase(`(?:${DROP})${SOME}$`);
const IS_GROUPED = phrase('^(?:\\S+ ){0,2}(?:by|per)');
const THOSE = phrase(
  `(?<=(?:^| )(?:${SAVE}|${SHOW}|${DROP}|${LEAVE_OUT}|(?:which \\S+|what) (?:are|were|do|did))(?: me| just| only| all| of)* )` +
    `(?:(?:that|the) list(?= [?.,]|$| to| as)|(?:those|these)(?: <?\\d+>?)? (?:${ROW_NOUN}|pairs)|(?:those|these)(?= [?.,]|$| (?:as|to|in|into|by|and|please|from|about|are|were|for|come))|them(?! all)|they)`,
);
const WITHOUT_DUPLICATES = phrase('de(?: - )?dup(?:e|ed|licate|licated)|duplicate - free');

function conditionOf({ role, operator, value }: Flag, table: KnownTable): Condition {
  const column = byRole(table, role) ?? { name: role, role, kind: 'category', values: [] };
  return { column, operator, values: [value] };
}

export const isOnFlagOf = (tool: string, { column }: Condition): boolean =>
  FLAGS.some((flag) => flag.tool === tool && flag.role === column.role);

function findByName(flag: Flag, words: readonly Piece[], table: KnownTable): Piece[] {
  return findMentions(words, phrase(flag.name), (matched) => {
    const start = words.indexOf(matched[0]);
    const [before, after] = [words.slice(0, start), words.slice(start + matched.length)];
    const picks =
      says(before, ALWAYS_PICKS) ||
      says(after, IS_GROUPED) ||
      (says(before, DROPS) && says(words, ANOTHER_JOB)) ||
      (says(before, PICKS_ONCE_FLAGGED) && byRole(table, flag.role));
    return picks ? { kind: 'filter', conditions: [conditionOf(flag, table)] } : undefined;
  });
}

export const findFlags: Finder = (words, { table, lastTool }) => {
  if (says(words, SETS_THE_TOOL)) return [];
  const named = FLAGS.flatMap((flag) => findByName(flag, words, table));
  const kept = findMentions(words, WITHOUT_DUPLICATES, () =>
    says(words, ANOTHER_JOB)
      ? { kind: 'filter', conditions: [{ ...conditionOf(DUPLICATES, table), operator: '=' }] }
      : undefined,
  );
  const last = FLAGS.find(({ tool, role }) => tool === lastTool && byRole(table, role));
  const pointedAt = last
    ? findMentions(words, THOSE, () => ({ kind: 'filter', conditions: [conditionOf(last, table)] }))
    : [];
  return [...named, ...kept, ...pointedAt];
};

/** The rows that find_duplicates has linked to others, and not merged. */
export const findLinks = finderOfCells('!=', [
  ['near_miss_of', '', phrase('near(?: -)? misses')],
  ['borderline_with', '', phrase('borderline(?: pairs| duplicates| cases| matches)?')],
]);
