import { DEFAULT_ENCODER } from '../../encoder/catalog.ts';
import { listNames } from '../../io/errors.ts';
import { hasColumn } from '../../io/tables/columns.ts';
import { readSource } from '../../io/tables/read/source.ts';
import type { NewColumn } from '../../io/tables/table.ts';
import { matchAgainst } from '../../nlp/duplicates/against.ts';
import { type DuplicateOptions, findDuplicates, type Link } from '../../nlp/duplicates/duplicates.ts';
import { cleanTexts } from '../../text/clean.ts';
import { ENGLISH, type LanguageProfile, profileLanguages } from '../../text/language.ts';
import { clip, countOf, largestThatFits, round } from '../shared/format.ts';
import { cosineNote } from '../shared/pairs.ts';
import { chooseEncoder, readProse } from '../shared/prose.ts';
import type { RowsInput } from '../shared/schemas.ts';
import { Selection, selectRows } from '../shared/selection.ts';
import type { ToolContext } from '../shared/tool.ts';
import { type Result, render } from './result.ts';
import { type Names, nameRows, toRows } from './rows.ts';

interface Input extends RowsInput {
  threshold: number;
  sort?: string[];
  id_column?: string;
  encoder?: string;
}

const TOOL = 'find_duplicates';
const MOST_SHOWN = { groups: 8, members: 2, pairs: 5, matches: 10 };

async function modelOptions(
  selection: Selection,
  languages: LanguageProfile,
  { threshold, encoder: named }: Input,
  { loadEncoder, progress }: ToolContext,
): Promise<DuplicateOptions & { englishOnly?: LanguageProfile }> {
  const encoder = await loadEncoder(chooseEncoder(selection, languages, named));
  const englishOnly = !named && encoder.name === DEFAULT_ENCODER ? languages : undefined;
  return { encoder, threshold, progress, isEnglish: languages.main === ENGLISH, englishOnly };
}

function column(
  role: string,
  count: number,
  links: readonly Link[],
  value: (link: Link) => string | number | undefined,
): NewColumn {
  const values = new Array<string | number | undefined>(count).fill(undefined);
  for (const link of links) values[link.row] = value(link);
  return { role, values };
}

function linkColumns(count: number, duplicates: Link[], nearMisses: Link[], names: Names): NewColumn[] {
  const label = ({ other }: Link): string | number => names.label(other);
  return [
    column('duplicate_of', count, duplicates, label),
    column('duplicate_probability', count, duplicates, ({ probability }) => round(probability, 3)),
    column('near_miss_of', count, nearMisses, label),
    column('near_miss_reason', count, nearMisses, ({ reason }) => reason),
  ];
}

export async function runWithin(input: Input, context: ToolContext): Promise<Result> {
  const selection = await selectRows(input, context);
  const { texts, skipped, languages } = await readProse(selection, { keepCode: true });
  const names = nameRows(selection, texts, input);
  const options = await modelOptions(selection, languages, input, context);
  const found = await findDuplicates(await toRows(selection, texts, options.englishOnly), names.order, options);
  if (found.usedCosine) selection.note(cosineNote(options.encoder.name));
  const summary = await selection.annotate(
    TOOL,
    linkColumns(selection.count, found.duplicates, found.nearMisses, names),
    skipped,
  );

  const byKept = new Map<number, Link[]>();
  for (const link of found.duplicates) {
    if (!byKept.has(link.other)) byKept.set(link.other, []);
    byKept.get(link.other)?.push(link);
  }
  // Within a group, the least sure members are the ones worth a look.
  const groups = [...byKept.values()]
    .sort((a, b) => b.length - a.length)
    .map((links) => links.sort((a, b) => a.probability - b.probability));
  const pair = ({ row, other }: Link): Record<'row' | 'other', ReturnType<Names['quote']>> => ({
    row: names.quote(row),
    other: names.quote(other),
  });
  return largestThatFits(
    MOST_SHOWN.groups,
    (shown): Result => ({
      duplicates: found.duplicates.length,
      exact_duplicates: found.exact,
      group_count: groups.length,
      groups: groups.slice(0, shown).map((links) => ({
        size: links.length + 1,
        kept: names.quote(links[0].other),
        duplicates: links
          .slice(0, MOST_SHOWN.members)
          .map(({ row, probability }) => ({ ...names.quote(row), probability: round(probability, 3) })),
      })),
      near_miss_count: found.nearMisses.length,
      near_misses: found.nearMisses
        .slice(0, Math.min(shown, MOST_SHOWN.pairs))
        .map((link) => ({ ...pair(link), reason: link.reason ?? '' })),
      borderline_count: found.borderline.length,
      borderline: found.borderline
        .slice(0, Math.min(shown, MOST_SHOWN.pairs))
        .map((link) => ({ ...pair(link), probability: round(link.probability, 3) })),
      threshold: input.threshold,
      ...summary,
      encoder: clip(options.encoder.name, 200),
    }),
    render,
  );
}

/** `sort` and `id_column` describe the archive, and so does `column` if the archive has it. With no other file, all do. */
export async function runAgainst(input: Input, against: string, context: ToolContext): Promise<Result> {
  const source = await readSource(context.access, against, {
    date_order: input.date_order,
    ...(!input.path && { sheet: input.sheet, encoding: input.encoding }),
  });
  const selection = await selectRows({ ...input, column: input.path ? input.column : undefined }, context, {
    otherInputs: source.files,
  });
  const wanted = input.column ?? (input.path ? selection.table.textColumns : undefined);
  const isThere = !input.path || wanted?.every((name) => hasColumn(source.table, name));
  const archive = new Selection(source, { column: isThere ? wanted : undefined }, context, {});

  // Cleaned together, so that a lone new report loses the template that the archive's reports share.
  const [asked, known] = [await readProse(selection, { keepCode: true }), await readProse(archive, { keepCode: true })];
  const cleaned = cleanTexts([...selection.texts(), ...archive.texts()], { keepCode: true });
  const texts = asked.texts.map((text, row) => text && cleaned[row]);
  const archiveTexts = known.texts.map((text, row) => text && cleaned[selection.count + row]);
  const languages =
    asked.languages.main === ENGLISH ? await profileLanguages(cleaned.filter(Boolean)) : asked.languages;
  const options = await modelOptions(selection, languages, input, context);
  const [own, names] = [nameRows(selection, texts, {}), nameRows(archive, archiveTexts, input)];
  const isSameFile = source.files.join() === selection.source.files.join();
  const { closest, usedCosine } = await matchAgainst(
    await toRows(selection, texts, options.englishOnly),
    await toRows(archive, archiveTexts, options.englishOnly),
    {
      ...options,
      order: names.order,
      isItself: (row, other) =>
        isSameFile && JSON.stringify(selection.reference(row)) === JSON.stringify(archive.reference(other)),
    },
  );
  if (usedCosine) selection.note(cosineNote(options.encoder.name));
  selection.note(
    `Compared with ${countOf(archive.count, 'row')} of ${listNames(archive.textColumnNames)} in ${against}.`,
  );
  for (const note of archive.notes) selection.note(`In ${against}: ${note}`);

  const best = closest.flatMap((links) => links.slice(0, 1));
  const isDuplicate = (link?: Link): boolean =>
    link !== undefined && !link.reason && link.probability >= input.threshold;
  const [duplicates, nearMisses] = [best.filter(isDuplicate), best.filter(({ reason }) => reason)];
  const listed = column('closest_rows', selection.count, best, ({ row }) =>
    closest[row].map(({ other, probability }) => `${names.label(other)} (${probability.toFixed(2)})`).join(', '),
  );
  const summary = await selection.annotate(
    TOOL,
    [...linkColumns(selection.count, duplicates, nearMisses, names), listed],
    asked.skipped,
  );
  const chance = (row: number): number => closest[row][0]?.probability ?? 0;
  const ranked = [...texts.keys()].filter((row) => texts[row]).sort((a, b) => chance(b) - chance(a));
  return largestThatFits(
    MOST_SHOWN.matches,
    (shown): Result => ({
      duplicates: duplicates.length,
      near_miss_count: nearMisses.length,
      matches: ranked.slice(0, shown).map((row) => ({
        row: own.quote(row),
        is_duplicate: isDuplicate(closest[row][0]),
        closest: closest[row].map(({ other, probability, reason }) => ({
          ...names.quote(other),
          probability: round(probability, 3),
          near_miss: reason,
        })),
      })),
      threshold: input.threshold,
      ...summary,
      encoder: clip(options.encoder.name, 200),
    }),
    render,
  );
}
