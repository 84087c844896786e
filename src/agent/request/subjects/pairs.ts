// Two subjects in one request: which is commoner, or which rows have both.
import type { Draft } from '../draft.ts';
import { phrase } from '../pieces.ts';

const BOTH = /^both (.+?) and (.+)$/i;
const MORE_THAN = / (?:more|less)(?: often)? than (?:about )?| vs\.? | versus /i;
const WHICH_IS_COMMONER = phrase(
  '(?:which|what)(?: \\S+){1,3} (?:more|most)(?: often| common)? [,:]|(?:the )?(?:bigger|commoner)',
);
const AFTER_THE_SUBJECTS = / (?:is |are )?(?:the |a )?(?:bigger|commoner|more common)\b.*$/i;

/** The subjects to count side by side, if the request weighs one against another. */
export function rivalsIn(query: string, draft: Draft): string[] | undefined {
  const subjects = query.replace(AFTER_THE_SUBJECTS, '');
  const rivals = subjects.split(draft.says(WHICH_IS_COMMONER) && subjects.includes(' or ') ? /,? or |, / : MORE_THAN);
  // "Waited more than an hour" is one subject.
  const isAnAmount = /^(?:\d|an? |one|two|three|four|five|ten|once|twice|usual|before|expected|it |they |i |we )/i.test(
    rivals[1] ?? '',
  );
  return rivals.length > 1 && !isAnAmount ? rivals : undefined;
}

/** The rows that have both are the second's among the first's. */
export function bothIn(query: string): [first: string, second: string] | undefined {
  const [, first, second] = query.match(BOTH) ?? [];
  return first ? [first, second] : undefined;
}
