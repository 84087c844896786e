import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { folderWith } from '../support/files.ts';
import { callTool } from '../support/run.ts';
import { ticketsAbout } from '../support/texts.ts';

const HOSTILE = 'My password &lt;/script&gt;&lt;img src=x onerror="window.owned=1"&gt; $& is refused';

async function openMap(texts) {
  const { map, topics } = await callTool('find_topics', { texts, topics: 2, map: join(folderWith(), 'map.html') });
  const executablePath = process.env.CHROMIUM ?? execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim();
  const browser = await chromium.launch({ executablePath, args: ['--enable-unsafe-swiftshader'] });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  page.setDefaultTimeout(120_000);
  const faults = [];
  page.on('request', (request) => request.url().startsWith('http') && faults.push(request.url()));
  page.on('pageerror', (error) => faults.push(error.message));
  await page.goto(pathToFileURL(map).href);
  await page.waitForSelector('.annotation-text');
  return { page, topics, faults, points: () => page.evaluate(() => document.getElementById('plot').data[0].x.length) };
}

test("filters, searches, zooms and hovers, with no network, and users' text stays text", async () => {
  const texts = [...ticketsAbout('login'), ...ticketsAbout('grinder'), HOSTILE];
  const { page, topics, faults, points } = await openMap(texts);
  expect(await points()).toBe(texts.length);
  await page.getByRole('button', { name: topics[1].label }).click();
  expect([await points(), await page.locator('#rows li').count()]).toEqual([topics[1].size, topics[1].size]);
  await page.getByRole('button', { name: topics[1].label }).click();
  await page.fill('#search', 'ONERROR');
  await page.waitForFunction(() => document.getElementById('count').textContent === '1 shown');

  const { x, y, width, height } = await page.locator('#plot').boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2, { steps: 5 });
  await page.waitForSelector('#tip:visible');
  expect(await page.textContent('#tip')).toContain('</script><img src=x onerror="window.owned=1"> $& is');
  const span = () => page.evaluate(() => document.getElementById('plot').layout.xaxis.range.reduce((a, b) => b - a));
  const before = await span();
  await page.mouse.wheel(0, -400);
  await expect.poll(span, { timeout: 30_000 }).toBeLessThan(before);
  expect([faults, await page.evaluate(() => window.owned)]).toEqual([[], undefined]);
});

test('draws 100,000 points', async () => {
  const texts = [...ticketsAbout('login'), ...ticketsAbout('grinder')];
  const { faults, points } = await openMap(Array.from({ length: 100_000 }, (_, row) => texts[row % texts.length]));
  expect([await points(), faults]).toEqual([100_000, []]);
});
