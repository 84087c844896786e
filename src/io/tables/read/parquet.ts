import { parquetMetadata, parquetReadObjects, parquetSchema } from 'hyparquet';
import { compressors } from 'hyparquet-compressors';
import { describeError, UserError } from '../../errors.ts';
import { checkShape, tooLarge } from '../limits.ts';
import type { Table } from '../table.ts';
import { recordsToTable } from './records.ts';

export async function readParquet(bytes: Buffer, name: string, mostBytes: number): Promise<Table> {
  const file = new Uint8Array(bytes).buffer;
  try {
    const metadata = parquetMetadata(file);
    const columns = parquetSchema(metadata).children.map(({ element }) => ({ name: element.name }));
    checkShape(name, Number(metadata.num_rows), columns.length);
    const unpacked = metadata.row_groups.reduce((sum, group) => sum + Number(group.total_byte_size), 0);
    if (unpacked > mostBytes) throw tooLarge(name, 'unpacks to');
    const records = await parquetReadObjects({ file, metadata, compressors });
    return records.length > 0 ? recordsToTable(records, name) : { columns, rows: [], notes: [] };
  } catch (error) {
    if (error instanceof UserError) throw error;
    throw new UserError(`${name} cannot be read as Parquet (${describeError(error)}). Export it again.`);
  }
}
