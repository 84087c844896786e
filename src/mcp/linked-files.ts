// The files that results name, as resources. A client can read only those that it was given a link to.
import { statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { basename, extname, isAbsolute } from 'node:path';
import { pathToFileURL } from 'node:url';
import {
  type McpServer,
  type ReadResourceResult,
  type ResourceLink,
  ResourceNotFoundError,
  ResourceTemplate,
} from '@modelcontextprotocol/server';
import type { Access } from '../io/access.ts';
import { permitTable } from '../io/results.ts';

/** The fields of a result that name a file. */
const FILE_FIELDS = ['output', 'topics_output', 'topics_table', 'map'];
const MOST_BYTES = 20 * 2 ** 20;
const OFFICE = 'application/vnd.openxmlformats-officedocument';
const TYPES: Record<string, string> = {
  '.csv': 'text/csv',
  '.tsv': 'text/tab-separated-values',
  '.jsonl': 'text/plain',
  '.ndjson': 'text/plain',
  '.md': 'text/markdown',
  '.html': 'text/html',
  '.htm': 'text/html',
  '.xlsx': `${OFFICE}.spreadsheetml.sheet`,
  '.docx': `${OFFICE}.wordprocessingml.document`,
};

export class LinkedFiles {
  readonly #files = new Map<string, { path: string; mimeType: string }>();

  linksIn(result: Record<string, unknown>): ResourceLink[] {
    const paths = new Set(FILE_FIELDS.map((field) => result[field]).filter((path) => typeof path === 'string'));
    return [...paths].flatMap((path) => {
      const mimeType = TYPES[extname(path).toLowerCase()];
      const stats = isAbsolute(path) ? statSync(path, { throwIfNoEntry: false }) : undefined;
      if (!mimeType || !stats?.isFile()) return [];
      const uri = pathToFileURL(path).href;
      this.#files.set(uri, { path, mimeType });
      return { type: 'resource_link' as const, uri, name: basename(path), mimeType, size: stats.size };
    });
  }

  serveOn(server: McpServer, access: () => Access): void {
    const template = new ResourceTemplate('file:///{+path}', { list: undefined });
    server.registerResource('result', template, { description: 'A file that a call has linked to.' }, ({ href }) =>
      this.#read(href, access()),
    );
  }

  async #read(uri: string, access: Access): Promise<ReadResourceResult> {
    const file = this.#files.get(uri);
    // It may since have been replaced by a link that leads out of the allowed folders.
    const stats = file && statSync(permitTable(access, file.path), { throwIfNoEntry: false });
    if (!file || !stats?.isFile()) throw new ResourceNotFoundError(uri);
    if (stats.size > MOST_BYTES)
      throw new Error(`${basename(file.path)} is over ${MOST_BYTES / 2 ** 20} MB. Open it from ${file.path}.`);
    const { mimeType } = file;
    const bytes = await readFile(file.path);
    const body = mimeType.startsWith('text/') ? { text: bytes.toString() } : { blob: bytes.toString('base64') };
    return { contents: [{ uri, mimeType, ...body }] };
  }
}
