// Wordings that several rules share.
import { wordSet } from '../../text/words.ts';

/** What people call the rows of a file. */
const ROW_NOUNS = wordSet(`
  rows ones records entries lines items texts tickets reviews issues messages answers responses replies comments posts
  tweets feedback data people persons folks customers clients users patients respondents reviewers students staff cases reports
  chats conversations buyers guests diners visitors shoppers owners members employees participants passengers
  travellers tenants residents parents donors subscribers players attendees applicants volunteers listeners learners`);

export const isRowNoun = (word: string): boolean => ROW_NOUNS.has(word) || ROW_NOUNS.has(`${word}s`);
export const ROW_NOUN = `(?:${[...ROW_NOUNS].join('|')})`;
export const ANY_COLUMN = '<\\w+-column>';
export const COLUMN_NOUN = '(?:columns?|fields?|questions?|variables?)';
/** Any one word, but no mention or punctuation. */
export const ANY_WORD = "[\\p{L}']+";
/** What a subject does over time. */
export const CHANGES =
  '(?:getting|got|gotten|going|gone|coming|becoming) (?:up|down|worse|better|more|less)|growing|grown|rising|risen|falling|fallen|increas(?:ing|ed)|decreas(?:ing|ed)|declining|improv(?:ing|ed)|worsen(?:ing|ed)|trending|on the rise|tailing off|dying down|picking up';
