import { keepResult, type Provenance } from '../../io/results.ts';
import { SIDECAR_SUFFIX } from '../formats.ts';
import { serializeSidecar } from '../sidecar.ts';
import type { Table } from '../table.ts';
import type { Destination } from './destination.ts';
import { SUMMARY_FORMATS, TABLE_FORMATS } from './formats.ts';

export async function saveTo(destination: Destination, table: Table): Promise<string> {
  const format = SUMMARY_FORMATS[destination.extension];
  const sidecar = {
    path: destination.path + SIDECAR_SUFFIX,
    content: serializeSidecar(table, format.escapesFormulas ?? false),
  };
  await destination.write(await format.serialize(table), destination.extension in TABLE_FORMATS ? [sidecar] : []);
  return destination.path;
}

/** Saves a CSV in the results folder. */
export async function saveResult(table: Table, provenance: Provenance, kind: string): Promise<string> {
  return keepResult(provenance, {
    kind,
    extension: '.csv',
    content: await TABLE_FORMATS['.csv'].serialize(table),
    companion: { suffix: SIDECAR_SUFFIX, content: serializeSidecar(table, true) },
  });
}
