// Puts a subject into a task.
import { escapeMarkdown } from '../../../io/markdown.ts';
import { ABSENT } from '../../../tools/search-texts/definition.ts';
import { NO_COLUMN } from '../check.ts';
import { BY } from '../cues.ts';
import type { Draft } from '../draft.ts';
import { wordsIn } from '../mentions/names.ts';
import { ofKind, type Piece, phrase } from '../pieces.ts';
import { takeKind } from './kind.ts';
import { MENTIONS, replacesAnother, subjectAfterCue } from './span.ts';
import { GENERAL, isTelling } from './telling.ts';

const ONE_AT_A_TIME = 'I cannot keep one subject and leave out another in one search.';

const DENIED = phrase(`<negation>(?: \\S+){0,2} ${MENTIONS}(?: the| an?)?$`);

export function useSubject(draft: Draft, subject: readonly Piece[]): string {
  draft.use(...subject);
  draft.freeText.push(...subject);
  // In "freezing instead of crashing", the rest is only the last search's subject.
  const [next, old] = draft.request.pieces.filter(({ start }) => start >= subject[subject.length - 1].end);
  if (next && old?.kind === 'word' && replacesAnother(next)) draft.use(next, old);
  if (draft.hasAfter(subject[subject.length - 1], phrase('^but <negation>'))) draft.doubts.push(ONE_AT_A_TIME);
  if (subject.length === 1 && subject[0].kind === 'word' && draft.hasBefore(subject[0], BY))
    draft.doubts.push(`${NO_COLUMN} “${escapeMarkdown(draft.asTyped(subject))}”.`);
  const denial = draft.unused('negation').findLast(({ end }) => end < subject[0].start);
  if (denial && draft.hasBefore(subject[0], DENIED)) {
    draft.kind = ABSENT;
    draft.use(denial);
  } else takeKind(draft, subject);
  const texts = subject.length > 1 ? ofKind(subject, 'quote') : [];
  return texts.length > 0 ? texts.map(({ quoted }) => quoted).join(' ') : draft.asTyped(subject);
}

export function isOfEverything(subject: readonly Piece[], { request, context: { learnt } }: Draft): boolean {
  const names = wordsIn(request.file ?? '').map(learnt.stem);
  return (
    /^(?:different|same|other|more|similar)$/.test(subject[0]?.text ?? '') ||
    subject.every(({ text }) => GENERAL.test(text) || names.includes(learnt.stem(text)))
  );
}

/** "How do people feel about parking" is about the rows that a search for parking finds. */
export function takeSubject(draft: Draft): void {
  const unused: Piece[] = [...draft.unused('word'), ...draft.unused('quote')];
  const subject = subjectAfterCue(draft);
  const isNew = (piece: Piece): boolean =>
    unused.includes(piece) &&
    (piece.kind === 'quote' ||
      !draft.context.learnt.isEveryday(piece.text) ||
      isTelling(piece, draft.request, draft.context));
  if (
    subject.some(isNew) &&
    subject[0].kind !== 'filter' &&
    !(subject[0].kind === 'number' && subject[0].value < 100) &&
    draft.decides('has a subject', !isOfEverything(subject, draft))
  )
    draft.subject = useSubject(draft, subject);
}
