import { escapeMarkdown } from '../../../io/markdown.ts';
import { PRONOUNS } from '../../../nlp/pronouns/problem.ts';
import { FUNCTION_WORDS } from '../../../text/stop-words.ts';
import type { Draft } from '../draft.ts';
import { ofKind, type Piece, phrase } from '../pieces.ts';
import { textsIn } from '../state.ts';
import type { Job } from './job.ts';

const LANGUAGES = new Map(
  Object.entries({ english: 'en', italian: 'it', french: 'fr', spanish: 'es', portuguese: 'pt', romanian: 'ro' }),
);
const LISTED_CANDIDATES = /\b(?:candidates|options|choices)(?: are|:) ([^,]+?)(?:,| or| and) ([^,.?]+)[.?]?$/i;
const EITHER_CANDIDATE = /((?:the )?\p{L}+) or ((?:the )?\p{L}+)(?= in\b|[,.?]|$)/iu;

/** A quotation of three words is the sentence that a word stands in, unless there is no other word: 'kick the bucket'. */
function takeContext(draft: Draft): void {
  const [longest, other] = draft.unused('quote').sort((a, b) => b.quoted.length - a.quoted.length);
  const isMarked = draft.takeSlots('context').some(({ pieces }) => pieces.includes(longest));
  if (!longest?.quoted.includes(' ')) return;
  const hasWord = other || draft.slots.some(({ name, pieces }) => name === 'words' && !pieces.includes(longest));
  const isSentence = longest.quoted.split(' ').length >= 3 || (other && longest.quoted.includes(other.quoted));
  if (!isMarked && !(hasWord && isSentence)) return;
  draft.args.context = longest.quoted;
  draft.use(longest);
  draft.dropSlotsOn(longest);
}

export const ambiguity: Job = {
  before(draft) {
    takeContext(draft);
    const { pieces } = draft.request;
    const tagged = draft.takeSlots('words').flatMap((slot) => slot.pieces);
    const isSetOff = ({ kind, text }: Piece): boolean => kind === 'quote' || /^[a-z]{2}:/.test(text);
    // Someone who quotes two words, or gives their languages, would do the same for a third.
    const marked = draft.leftOver.filter(isSetOff).length > 1 ? [] : tagged;
    const isWord = (piece: Piece): boolean =>
      (piece.kind === 'word' &&
        draft.hasBefore(piece, phrase('the(?: english)? word$')) &&
        /^\p{L}+$/u.test(piece.text)) ||
      isSetOff(piece) ||
      (marked.includes(piece) && !LANGUAGES.has(piece.text) && piece.text !== 'word' && /\p{L}/u.test(piece.text));
    const words = pieces.filter((piece) => isWord(piece) && piece.kind !== 'path' && draft.leftOver.includes(piece));
    const spoken = (place: number): string | undefined => LANGUAGES.get(pieces[place]?.text);
    const withCode = (piece: Piece): string => {
      const [at, text] = [pieces.indexOf(piece), draft.asTyped([piece])];
      const after = /^(?:in|\()$/.test(pieces[at + 1]?.text ?? '') ? spoken(at + 2) : undefined;
      return text.includes(':')
        ? text
        : `${after ?? spoken(at - 1) ?? (words.includes(pieces[at - 1]) ? undefined : spoken(at - 2)) ?? 'en'}:${text}`;
    };
    const coded = words.map(withCode);
    // "And with Spanish cuidado?" keeps the English word.
    const english = coded.some((word) => word.startsWith('en:'))
      ? []
      : textsIn(draft.earlier?.args.words).filter((word) => word.startsWith('en:'));
    if (words.length > 0 || draft.args.context) draft.args.words = [...english, ...coded];
    draft.use(...words);
    draft.takeSlots('pos');
    draft.args.pos = draft.request.typed
      .match(/(?<!not (?:an? |the )?)\b(noun|verb|adjective|adverb)s?\b/i)?.[1]
      .toLowerCase();
  },
};

export const pronoun: Job = {
  after(draft) {
    // Of two quotes, the longer is the text.
    const { text = '', pronoun: word = '' } = draft.args;
    if (text && String(word).length > String(text).length) Object.assign(draft.args, { text: word, pronoun: text });
    const quoted = ofKind(draft.request.pieces, 'quote').find((quote) => PRONOUNS.has(quote.text));
    if (quoted) draft.use(quoted);
    draft.args.pronoun = quoted?.quoted ?? draft.args.pronoun;
    if (draft.args.pronoun && !FUNCTION_WORDS.has(String(draft.args.pronoun).toLowerCase()))
      draft.doubts.push(`“${escapeMarkdown(String(draft.args.pronoun))}” is not a pronoun.`);
    const outside = draft.request.typed.replace(/["“][^"”]*["”]/g, '""');
    const [, ...pair] = outside.match(LISTED_CANDIDATES) ?? outside.match(EITHER_CANDIDATE) ?? [];
    if (pair.length > 0) draft.args.candidates = pair;
    // The tool finds the candidates itself if it has none to choose between.
    else if (textsIn(draft.args.candidates).length < 2) draft.args.candidates = undefined;
  },
};
