import { findMentions, type Operator, phrase } from '../pieces.ts';
import { UNIT_WORD } from '../units.ts';
import type { Finder } from './finder.ts';

const MORE = '(?:more|greater|higher|larger|bigger|longer|later|newer)';
/** "3 and over" is a bound that has been given. "And over 3" is one that follows. */
const NO_BOUND_FOLLOWS =
  '(?! (?:than|\\d|the |that|this|last |q[1-4]|jan|feb|mar|apr|may|ju[nl]|aug|sep|oct|nov|dec|one|two|three|four|five|time))';
/** "Older than 65" is above it, and "older than 1 June" is before it. */
const AN_AGE = '\\d{1,3}(?: |$)(?!jan|feb|mar|apr|may|ju[nl]|aug|sep|oct|nov|dec|day|week|month)';
const LESS = '(?:less|fewer|lower|smaller|shorter|cheaper|earlier)';

const WORDINGS: Partial<Record<Operator, string>> = {
  '>=': `>=|at least|not? ${LESS} than|${MORE} than or equal to|(?:or|and) (?:${MORE}|above|up|overs?|after|older|better)${NO_BOUND_FOLLOWS}|on or after|(?:since|from(?= the (?:start|beginning) of \\S+ on))(?: the (?:start|beginning) of)?|upwards|onwards?|(?<=\\bfrom (?:\\S+ ){1,4})(?:on|forwards?)(?= [?.,!]|$| please| only)|starting(?: from| in)?(?! with)|(?<=\\d )\\+(?! \\d)`,
  '<=': `<=|at most|not? ${MORE} than|${LESS} than or equal to|up (?:to|until)(?: and including)?|(?:or|and) (?:${LESS}|below|under|before|younger|worse)${NO_BOUND_FOLLOWS}|within(?= (?:\\d+|an?|one|two|three) ${UNIT_WORD}(?: |$))|on or before|(?:until|till|up to|by|before) the end of|until|till`,
  '>': `>|${MORE} than|above|over|exceed(?:s|ing)?|after|older than(?= ${AN_AGE})`,
  '<': `<|${LESS} than|younger than|older than(?! ${AN_AGE})|below|under|before(?: the (?:start|beginning) of)?|prior to|pre(?: -)?`,
  '!=': '!=',
  '=': '==?|equals?(?: to)?',
  '~': '~|contain(?:s|ing)?',
};
const PATTERNS = Object.entries(WORDINGS).map(([operator, source]) => [operator as Operator, phrase(source)] as const);

export const findComparisons: Finder = (words) =>
  PATTERNS.flatMap(([operator, pattern]) => findMentions(words, pattern, () => ({ kind: 'comparison', operator })));
