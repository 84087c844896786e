import { readFile } from 'node:fs/promises';
import { escapeUTF8 } from 'entities';
import { packageFile } from '../../io/folders.ts';
import type { ExplorerData } from './data.ts';

const CONTENT_POLICY = "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'";

const readPart = (path: string): Promise<string> => readFile(packageFile(path), 'utf8');

async function draw(data: ExplorerData, place: 'page' | 'fragment'): Promise<string> {
  // With no "<" in it, no text can close the element that holds the data.
  const json = JSON.stringify(data).replaceAll('<', '\\u003c');
  return `<div class="glossa-explorer" data-place="${place}">
<style>${await readPart('assets/explorer.css')}</style>
<noscript>The explorer needs JavaScript, which is turned off here.</noscript>
${await readPart('assets/explorer.html')}
<script class="gx-data" type="application/json">${json}</script>
<script>${await readPart('dist/explorer.js')}</script>
</div>`;
}

/** The explorer with its style, data and script, for the body of another page. */
export const explorerFragment = (data: ExplorerData): Promise<string> => draw(data, 'fragment');

/** A page of its own, which needs no network. */
export async function explorerPage(data: ExplorerData): Promise<string> {
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${CONTENT_POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="generator" content="glossa explorer 1">
<title>Topics in ${escapeUTF8(data.title)}</title>
</head>
<body style="margin: 0">
${await draw(data, 'page')}
</body>
</html>
`;
}
