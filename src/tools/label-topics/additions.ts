// A topic that the clustering missed. Its rows are those that a search counts for its subject.
import { UserError } from '../../io/errors.ts';
import { isGeneralLabel } from '../../nlp/topics/general.ts';
import { firstFreeNumber } from '../../nlp/topics/topics.ts';
import { clip } from '../shared/format.ts';
import type { Selection } from '../shared/selection.ts';
import { readForSearch, rowsOnSubject, type Search } from '../shared/subject-rows.ts';
import type { ToolContext } from '../shared/tool.ts';
import type { Coding } from '../shared/topic-columns.ts';
import type { Input } from './definition.ts';
import { type Edited, LONGEST_LABEL, malformed } from './edits.ts';

interface Addition {
  label: string;
  subject: string;
}

function parseAddition(entry: string): Addition {
  const [name, ...rest] = entry.split('=').map((part) => part.trim().replace(/\s+/g, ' '));
  const subject = rest.length > 0 ? rest.join('=') : name;
  if (!subject || !name || name.length > LONGEST_LABEL)
    throw malformed(
      'add',
      entry,
      `a label of up to ${LONGEST_LABEL} characters. Write it as Parking, or Parking=car park`,
    );
  return { label: rest.length > 0 ? name : name[0].toUpperCase() + name.slice(1), subject };
}

function checkIsNew(label: string, { labels }: Coding): void {
  const [topic] = [...labels].find(([, name]) => name.toLowerCase() === label.toLowerCase()) ?? [];
  if (topic !== undefined)
    throw new UserError('unsuitable', `Topic ${topic} is already called "${label}". Give the new one another name.`);
}

/** No row loses a topic. The new one comes first where the row had no subject, or says just one thing and has its words. */
async function withTopic(
  coding: Coding,
  topic: number,
  { label, subject }: Addition,
  search: Search,
  context: ToolContext,
): Promise<Coding> {
  checkIsNew(label, coding);
  const { matches, found } = await rowsOnSubject(search, { query: subject }, context);
  if (found.length === 0)
    throw new UserError('not_found', `No row is about "${clip(subject, 60)}", so no topic was added.`, {
      value: subject,
    });
  const [topics, scores] = [[...coding.topics], [...coding.scores]];
  for (const index of found) {
    const [row, { by, clause }] = [search.rows.positions[index], matches[index]];
    const hadNoSubject = topics[row].every((own) => isGeneralLabel(coding.labels.get(own) ?? ''));
    const isMain = hadNoSubject || (by === 'word' && clause === search.cleaned[index]);
    topics[row] = isMain ? [topic, ...topics[row]] : [...topics[row], topic];
    if (isMain) scores[row] = undefined;
  }
  const notes = structuredClone(coding.notes);
  notes.usersOwn.add(label);
  return { ...coding, topics, scores, notes, labels: new Map([...coding.labels, [topic, label]]) };
}

/** `before` is the coding with no edit, so that a new topic does not take the number of one that has just gone. */
export async function withAdditions(
  edited: Edited,
  before: Coding,
  selection: Selection,
  { add = [], encoder }: Input,
  context: ToolContext,
): Promise<Edited> {
  if (add.length === 0) return edited;
  const additions = add.map(parseAddition);
  const search = await readForSearch(selection, { encoder, keepsNonAnswers: false }, context);
  const added = additions.map((_, place) => firstFreeNumber(before) + place);
  let { coding } = edited;
  for (const [place, addition] of additions.entries())
    coding = await withTopic(coding, added[place], addition, search, context);
  return { ...edited, coding, added, changed: new Set([...edited.changed, ...added]) };
}
