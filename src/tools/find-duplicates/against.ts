// Looks each row up in another file.

import { listNames } from '../../io/errors.ts';
import { countOf } from '../../io/markdown.ts';
import { round } from '../../ml/round.ts';
import { matchAgainst } from '../../nlp/duplicates/against.ts';
import type { Link } from '../../nlp/duplicates/duplicates.ts';
import { hasColumn } from '../../tables/columns.ts';
import { readSource } from '../../tables/read/source.ts';
import { cleanTexts } from '../../text/clean.ts';
import { ENGLISH, profileLanguages } from '../../text/language.ts';
import { clip, largestThatFits } from '../shared/format.ts';
import { cosineNote } from '../shared/pairs.ts';
import type { Prose } from '../shared/prose.ts';
import { readProse } from '../shared/prose.ts';
import type { Rows } from '../shared/rows.ts';
import { Selection, selectRows } from '../shared/selection.ts';
import type { ToolContext } from '../shared/tool.ts';
import type { Input, MatchedRow, Result } from './definition.ts';
import { render } from './render.ts';
import { linkColumns, nameRows, prepareComparing } from './rows.ts';

const MOST_SHOWN = 10;

/** `sort` and `id_column` describe the archive, and so does `column` if the archive has it. With no other file, all do, and `where` too. */
async function selectBoth(
  input: Input,
  against: string,
  context: ToolContext,
): Promise<[own: Selection, archive: Selection]> {
  const { path, sheet, encoding, date_order } = input;
  const source = await readSource(context.access, against, { date_order, ...(!path && { sheet, encoding }) });
  const own = await selectRows(path ? input : { ...input, column: undefined, where: undefined }, context, {
    otherInputs: source.files,
  });
  const wanted = input.column ?? (path ? own.table.textColumns : undefined);
  const isThere = !path || wanted?.every((name) => hasColumn(source.table, name));
  return [
    own,
    new Selection(
      source,
      { column: isThere ? wanted : undefined, ...(!path && { where: input.where, date_order }) },
      context,
    ),
  ];
}

/** Cleaned together, so that a lone new report loses the template that the archive's reports share. */
async function readTogether(own: Selection, archive: Selection): Promise<Prose & { known: Rows<string> }> {
  const [asked, known] = [await readProse(own, { keepCode: true }), await readProse(archive, { keepCode: true })];
  const cleaned = cleanTexts([...own.texts(), ...archive.texts()], { keepCode: true });
  return {
    rows: asked.rows.keep((_, row) => cleaned[row]),
    known: known.rows.keep((_, row) => cleaned[own.count + row]),
    languages: asked.languages.main === ENGLISH ? await profileLanguages(cleaned.filter(Boolean)) : asked.languages,
  };
}

export async function lookUp(
  input: Input & { threshold: number },
  against: string,
  context: ToolContext,
): Promise<Result> {
  const [selection, archive] = await selectBoth(input, against, context);
  const { rows, known, languages } = await readTogether(selection, archive);
  const comparing = await prepareComparing(selection, languages, input, context);
  const [own, names] = [nameRows(rows, {}), nameRows(known, input)];
  const isSameFile = archive.source.files.join() === selection.source.files.join();
  const { closest, usedCosine } = await matchAgainst(comparing.toRows(rows), comparing.toRows(known), {
    ...comparing,
    order: names.order,
    isItself: (row, other) =>
      isSameFile && JSON.stringify(rows.reference(row)) === JSON.stringify(known.reference(other)),
  });
  if (usedCosine) selection.note(cosineNote(comparing.encoder.name));
  selection.note(
    `Compared with ${countOf(archive.count, 'row')} of ${listNames(archive.textColumnNames)} in ${against}.`,
  );
  for (const note of archive.notes) selection.note(`In ${against}: ${note}`);

  const best = closest.flatMap((links) => links.slice(0, 1));
  const isDuplicate = (link?: Link): boolean =>
    link !== undefined && !link.reason && link.probability >= input.threshold;
  const [duplicates, nearMisses] = [best.filter(isDuplicate), best.filter(({ reason }) => reason)];
  const listed = ({ other, probability }: Link): string => `${names.label(other)} (${probability.toFixed(2)})`;
  const summary = await rows.annotate({
    ...linkColumns(rows, { duplicates, nearMisses }, names),
    closest_rows: closest.map((links) => links.map(listed).join(', ') || undefined),
  });
  const chance = (row: number): number => closest[row][0]?.probability ?? 0;
  const ranked = [...closest.keys()].filter((row) => rows.items[row]).sort((a, b) => chance(b) - chance(a));
  const matched = ({ other, probability, reason }: Link): MatchedRow => ({
    ...names.quote(other),
    probability: round(probability, 3),
    near_miss: reason,
  });
  const build = (shown: number): Result => ({
    duplicates: duplicates.length,
    near_miss_count: nearMisses.length,
    matches: ranked.slice(0, shown).map((row) => ({
      row: own.quote(row),
      is_duplicate: isDuplicate(closest[row][0]),
      closest: closest[row].map(matched),
    })),
    threshold: input.threshold,
    ...summary,
    encoder: clip(comparing.encoder.name, 200),
  });
  return largestThatFits(MOST_SHOWN, build, render);
}
