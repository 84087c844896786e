import { readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { glossaFolders } from '../../folders.ts';
import { sha256 } from '../../hash.ts';
import { writePrivateFile } from '../../private-file.ts';
import { SIDECAR_SUFFIX, serializeSidecar } from '../sidecar.ts';
import type { Table } from '../table.ts';
import type { Destination } from './destination.ts';
import { SUMMARY_FORMATS, TABLE_FORMATS } from './formats.ts';

export async function saveTo(destination: Destination, table: Table): Promise<string> {
  const format = SUMMARY_FORMATS[destination.extension];
  await destination.write(await format.serialize(table));
  if (destination.extension in TABLE_FORMATS) {
    const sidecarPath = destination.path + SIDECAR_SUFFIX;
    // Removed first, so that a link left under this name is not followed.
    await rm(sidecarPath, { force: true });
    await writeFileAtomic(sidecarPath, serializeSidecar(table, format.escapesFormulas ?? false));
  }
  return destination.path;
}

/** Saves a CSV in the results folder. It is named by its content, so a repeated call gives the same path. */
export async function saveResult(table: Table, stem: string, suffix: string): Promise<string> {
  const content = await TABLE_FORMATS['.csv'].serialize(table);
  const sidecar = serializeSidecar(table, true);
  const origin = stem.replace(/\.[a-z-]+\.[0-9a-f]{8}(?:-\d+)?$/, '').replace(/[^\p{L}\p{N}_-]+/gu, '-');
  const name = `${[...origin].slice(0, 40).join('') || 'table'}.${suffix}.${sha256(sha256(content) + sidecar).slice(0, 8)}`;
  for (let copy = 1; ; copy++) {
    const path = join(glossaFolders().results, `${name}${copy > 1 ? `-${copy}` : ''}.csv`);
    const existing = await readFile(path).catch(() => undefined);
    // A result that the user has since edited is theirs.
    if (existing && !existing.equals(content)) continue;
    await writePrivateFile(path + SIDECAR_SUFFIX, sidecar);
    if (!existing) await writePrivateFile(path, content);
    return path;
  }
}
