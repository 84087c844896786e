import { hasColumn } from '../../io/tables/columns.ts';
import { readSource } from '../../io/tables/read/source.ts';
import { clip } from '../shared/format.ts';
import type { SourceInput } from '../shared/schemas.ts';
import { Selection, selectRows } from '../shared/selection.ts';
import type { Settings } from '../shared/tool.ts';

interface TwoSources extends SourceInput {
  other_path?: string;
  other_column?: string[];
  other_where?: string[];
}

/** The two selections, each with a name that tells it from the other. */
export async function selectBoth(
  input: TwoSources,
  settings: Settings,
): Promise<{ name: string; selection: Selection }[]> {
  const first = await selectRows(input, settings);
  const isSame = !input.other_path || input.other_path === input.path;
  const source = isSame
    ? { ...first.source, table: { ...first.source.table, notes: [] } }
    : await readSource(settings.access, input.other_path ?? '', { date_order: input.date_order });
  // `column` serves for both when both have it.
  const sharedColumn = input.column?.every((name) => hasColumn(source.table, name)) ? input.column : undefined;
  const column = input.other_column?.length ? input.other_column : sharedColumn;
  const second = new Selection(
    source,
    { column, where: input.other_where, date_order: input.date_order },
    settings,
    {},
  );

  const names = [input.where, input.other_where].map((where = [], side) =>
    clip([[first, second][side].source.stem, ...where].join(', '), 60),
  );
  return [first, second].map((selection, side) => ({
    selection,
    name: names[0] === names[1] ? `${names[side]} (${side + 1})` : names[side],
  }));
}
