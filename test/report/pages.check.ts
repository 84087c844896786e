import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { renderReport } from '../../src/report/document/index.ts';
import { openBrowser } from '../support/browser.ts';
import { folderWith } from '../support/files.ts';
import { factsSaying, HOSTILE, largeFacts, someFacts } from './written-facts.ts';

const pagesIn = (pdf) => pdf.toString('latin1').match(/\/Type\s*\/Page\b/g).length;
const SMALLEST_LEGIBLE_TEXT = 9;
const FACTS = { large: largeFacts(90), hostile: factsSaying(`${HOSTILE.join(' ')} ${'x'.repeat(200)}`) };

let browser: Browser;
beforeAll(async () => {
  browser = await openBrowser();
});
afterAll(() => browser?.close());

async function written(facts, extension, folder = folderWith(), extras = {}) {
  const path = join(folder, `report${extension}`);
  writeFileSync(path, await renderReport(facts, extension, extras));
  return path;
}

/** Runs in the page. */
function measure() {
  const shown = (selector) =>
    [...document.querySelectorAll(selector)].filter((each) => each.getClientRects().length > 0);
  const labels = shown('svg text');
  const { clientWidth, scrollWidth } = document.documentElement;
  return {
    sidewaysScroll: scrollWidth - clientWidth,
    emptyFigures: shown('figure').filter((figure) => !shown('svg path').some((path) => figure.contains(path))).length,
    figures: shown('figure').length,
    labelsOffThePage: labels.filter((label) => label.getBoundingClientRect().right > clientWidth).length,
    smallestText: Math.min(
      ...labels.map((label) => Number.parseFloat(getComputedStyle(label).fontSize) * label.getScreenCTM().a),
    ),
  };
}

test.each([
  ['large', 1280],
  ['large', 390],
  ['hostile', 390],
])('the %s report reads at %i pixels with scripts off', async (name, width) => {
  const page = await browser.newPage({ javaScriptEnabled: false, viewport: { width, height: 800 } });
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  const address = pathToFileURL(await written(FACTS[name], '.html')).href;
  await page.goto(address);
  for (const table of await page.locator('summary').all()) await table.press('Enter');

  const { smallestText, ...layout } = await page.evaluate(measure);
  expect(layout).toEqual({ sidewaysScroll: 0, emptyFigures: 0, figures: 7, labelsOffThePage: 0 });
  expect(smallestText).toBeGreaterThan(SMALLEST_LEGIBLE_TEXT);

  const links = await page.locator('.summary a').all();
  expect(links).toHaveLength(5);
  for (const link of links) {
    await link.press('Enter');
    await expect.poll(() => page.url()).toBe(address + (await link.getAttribute('href')));
    expect(Math.abs((await page.locator(':target').boundingBox()).y)).toBeLessThan(800);
  }
  expect(requests).toEqual([address]);
});

test.each([
  ['.docx', 'txt:Text'],
  ['.xlsx', 'csv'],
])('LibreOffice opens %s', async (extension, filter) => {
  const folder = folderWith();
  const facts = someFacts(['Late parcels', `${HOSTILE.join(' ')} \0\x1b`]);
  const profile = `-env:UserInstallation=${pathToFileURL(join(folder, 'profile'))}`;
  const path = await written(facts, extension, folder);
  execFileSync('soffice', [profile, '--headless', '--convert-to', filter, '--outdir', folder, path], {
    stdio: 'ignore',
  });
  const text = readFileSync(join(folder, `report.${filter.split(':')[0]}`), 'utf8');
  for (const words of ['Parcels are raised most.', 'Late parcels', '=SUM(A1)']) expect(text).toContain(words);
});

test('a one-page report prints on one page, from a browser and from LibreOffice', async () => {
  const folder = folderWith();
  const page = await browser.newPage();
  await page.goto(pathToFileURL(await written(FACTS.large, '.html', folder, { isOnePage: true })).href);
  expect(pagesIn(await page.pdf({ format: 'A4' }))).toBe(1);
  const profile = `-env:UserInstallation=${pathToFileURL(join(folder, 'profile'))}`;
  const path = await written(FACTS.large, '.docx', folder, { isOnePage: true });
  execFileSync('soffice', [profile, '--headless', '--convert-to', 'pdf', '--outdir', folder, path], {
    stdio: 'ignore',
  });
  expect(pagesIn(readFileSync(join(folder, 'report.pdf')))).toBe(1);
});
