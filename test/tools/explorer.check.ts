import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Browser, Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { createMatrix } from '../../src/ml/matrix.ts';
import { explorerFragment, explorerPage } from '../../src/report/explorer/draw.ts';
import type { Result } from '../../src/tools/find-topics/definition.ts';
import { explorerOf } from '../../src/tools/shared/explorer.ts';
import { filledRows } from '../../src/tools/shared/rows.ts';
import { selectRows } from '../../src/tools/shared/selection.ts';
import { openBrowser } from '../support/browser.ts';
import { csvFile, fileWith, folderWith, ROOT, readCsv } from '../support/files.ts';
import { callTool } from '../support/run.ts';
import { tickets } from '../support/texts.ts';

const MARKUP = '</script><img src=x onerror="window.owned=1"><!--';
const HOSTILE = `My password ${MARKUP} $& is refused`;
const ACCENTED = 'The Cafe\u0301 Crème blend didn’t arrive with my parcel';
const LONG = `My parcel is late &amp; <b>lost</b>, see https://example.com/track\n\n${'It has still not come. '.repeat(30)}Zanzibar`;
const ARABIC = 'لم يصل الطرد حتى الآن!';
const POLICY = "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'";
const poll = (read) => expect.poll(read, { timeout: 20_000 });

const CONTEXT = { access: { base: ROOT }, tool: 'detect_sentiment', checkpoint: async () => {} };
const rowsOf = async (input) => filledRows(await selectRows(input, CONTEXT));

let browser: Browser;
let found: Result;
let coded: Record<string, string>[];
let faults = [];

beforeAll(async () => {
  const added = [HOSTILE, ACCENTED, LONG, ARABIC].map((body, place) => ({
    id: `X-${place}`,
    channel: MARKUP,
    rating: '2',
    body,
  }));
  const path = csvFile([...tickets.map(({ id, channel, rating, body }) => ({ id, channel, rating, body })), ...added]);
  // Ratings stand in for the sentiment model, which would take most of this file's time.
  const rows = await rowsOf({ path, column: ['body'] });
  const sentiment = readCsv(path).map(({ rating }) => ({ 3: 'neutral', 4: 'positive' })[rating] ?? 'negative');
  const { output } = await rows.annotate({ sentiment });
  found = await callTool('find_topics', { path: output, where: 'rating!=5', map: join(folderWith(), 'map.html') });
  coded = readCsv(found.output).filter(({ topic }) => topic !== '');
  browser = await openBrowser();
});
afterAll(() => browser?.close());
afterEach(() => {
  const seen = faults;
  faults = [];
  expect(seen).toEqual([]);
});

/** A request, an error or a breach of the content policy fails the test. */
async function open(path, width = 1280, height = 800, options = {}) {
  const page = await browser.newPage({ viewport: { width, height }, ...options });
  page.setDefaultTimeout(60_000);
  page.on('request', (request) => request.isNavigationRequest() || faults.push(request.url()));
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  await page.goto(pathToFileURL(path).href);
  return page;
}

const entry = (page, label) => page.locator('.gx-entry').filter({ has: page.getByText(label, { exact: true }) });
const entries = (page) =>
  page.$$eval('.gx-entry', (all) =>
    all.map(({ children: [, label, count, share] }) => ({
      label: label.textContent,
      count: Number(count.textContent.replaceAll(',', '')),
      share: share.textContent,
    })),
  );
const expectCount = (page, count) =>
  poll(async () => Number((await page.textContent('.gx-count')).replace(/\D/g, ''))).toBe(count);
const nextFrame = (page) =>
  page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));

async function search(page, words, count) {
  await page.fill('.gx-search', words);
  await expectCount(page, count);
}

async function labels(page) {
  await nextFrame(page);
  return page.$$eval('.gx-label', (all) => all.map((label) => label.getBoundingClientRect().toJSON()));
}

/** A label stands just over one of its topic's dots. */
async function aDot(page) {
  const [{ x, y, width }] = await labels(page);
  return [x + width / 2, y + 24];
}

/** The map's pixels that are clearly red, clearly green, or of any dot on show. */
async function ink(page) {
  await nextFrame(page);
  return page.$eval('.gx-dots', (canvas) => {
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    const counts = { red: 0, green: 0, any: 0 };
    for (let at = 0; at < data.length; at += 4) {
      counts.red += Number(data[at] > data[at + 1] + 60);
      counts.green += Number(data[at + 1] > data[at] + 60);
      counts.any += Number(Math.min(data[at], data[at + 1], data[at + 2]) < 210);
    }
    return counts;
  });
}

/** The explorer's data for a file, with its rows dealt in turn between two topics. */
async function dealtData(input, options, label = 'First') {
  const rows = await rowsOf(input);
  const model = {
    topics: [label, 'Second'].map((name, topic) => ({ topic, label: name, theme: 0 })),
    themeLabels: new Map([[0, `About ${label}`]]),
    mentions: rows.items.map((_, row) => [{ topic: row % 2, passage: row % 2 }]),
    passages: { vectors: createMatrix(2, 2) },
  };
  return explorerOf(model, rows, options);
}

describe('on a desktop', () => {
  let page: Page;
  beforeAll(async () => {
    page = await open(found.map);
  });
  afterEach(async () => {
    await page.fill('.gx-search', '');
    await page.reload();
  });
  afterAll(() => page.close());

  test('says how its rows were picked, and allows only inline scripts and styles', async () => {
    expect(await page.textContent('.gx-caption')).toContain(
      `${found.rows} of the file’s ${tickets.length + 4} rows, filtered by rating!=5.`,
    );
    expect(await page.isVisible('.gx-sample')).toBe(false);
    expect(await page.getAttribute('meta[http-equiv]', 'content')).toBe(POLICY);
    expect(readFileSync(join(ROOT, 'dist', 'LICENSES.txt'), 'utf8')).toContain('d3-zoom');
  });

  test("ranks topics and themes with find_topics' mentions and shares, and folds themes", async () => {
    const listed = ({ label, mentions }) => ({
      label,
      count: mentions,
      share: `${((100 * mentions) / coded.length).toFixed(1)}%`,
    });
    const unfolded = await entries(page);
    expect(unfolded[0]).toEqual({ label: 'All topics', count: coded.length, share: '100%' });
    expect(unfolded).toEqual(expect.arrayContaining(found.themes.map(listed)));
    const theme = found.themes.find(({ topic_count }) => topic_count > 1);
    await entry(page, theme.label).locator('.gx-fold').click();
    expect(await entries(page)).toHaveLength(unfolded.length - theme.topic_count);

    await page.selectOption('.gx-order', 'Ranked');
    expect((await entries(page)).slice(1, found.topic_count + 1)).toEqual(found.topics.map(listed));
    await entry(page, found.topics[1].label).click();
    await expectCount(page, found.topics[1].mentions);
    await entry(page, 'All topics').click();
    await expectCount(page, coded.length);
  });

  test('a search recounts the topics, and lists every one that holds the word', async () => {
    const holding = coded.filter(({ body }) => /order/i.test(body));
    await page.selectOption('.gx-order', 'Ranked');
    await search(page, 'ORDER', holding.length);
    const expected = {};
    for (const { all_topic_labels } of holding)
      for (const label of (all_topic_labels || 'No topic').split(/;\s*/)) expected[label] = (expected[label] ?? 0) + 1;
    expect(Object.keys(expected).length).toBeGreaterThan(2);
    expect(Object.fromEntries((await entries(page)).slice(1).map(({ label, count }) => [label, count]))).toEqual(
      expected,
    );
  });

  test('a search ignores accents and curly quotes, and highlights the words as they were written', async () => {
    await search(page, `“cafe creme” didn't`, 1);
    expect(await page.locator('.gx-list mark').allTextContents()).toEqual(['Cafe\u0301 Crème', 'didn’t']);
    await search(page, '"creme cafe"', 0);
    expect(await page.textContent('.gx-list')).toContain('No rows match');
  });

  test('rows are whole, as written, and in their own direction', async () => {
    await search(page, 'zanzibar', 1);
    expect(await page.textContent('.gx-text')).toBe(LONG);
    await page.fill('.gx-search', 'الطرد');
    await poll(() => page.textContent('.gx-text')).toBe(ARABIC);
    expect(await page.$eval('.gx-text', (text) => getComputedStyle(text).direction)).toBe('rtl');
  });

  test("users' text stays text in the list, the card, the legend and the filters", async () => {
    await search(page, 'onerror', 1);
    await page.selectOption('.gx-colour', 'channel');
    await page.focus('.gx-dots');
    await page.keyboard.press('Enter');
    expect(await page.locator('.gx-text').allTextContents()).toEqual([HOSTILE, HOSTILE]);
    for (const part of ['.gx-legend', '.gx-facets']) expect(await page.textContent(part)).toContain(MARKUP);
    expect(await page.evaluate(() => [window.owned, document.images.length])).toEqual([undefined, 0]);
  });

  test('every row can be listed, and another topic starts at the top', async () => {
    const listed = await page.locator('.gx-list .gx-text').allTextContents();
    while (await page.isEnabled('.gx-next')) {
      await page.click('.gx-next');
      listed.push(...(await page.locator('.gx-list .gx-text').allTextContents()));
    }
    expect(listed.length).toBeGreaterThan(200);
    expect(listed).toEqual(coded.map(({ body }) => body));
    await page.click('.gx-previous');
    await page.$eval('.gx-list', (list) => list.scrollTo(0, 500));
    expect(await page.$eval('.gx-list', (list) => list.scrollTop)).toBe(500);
    await page.locator('.gx-entry').nth(1).click();
    expect([await page.$eval('.gx-list', (list) => list.scrollTop), await page.inputValue('.gx-page')]).toEqual([
      0,
      '1',
    ]);
  });

  test('colours and filters by sentiment, a category and a rating', async () => {
    expect(await page.locator('.gx-colour option').allTextContents()).toEqual([
      'Main topic',
      'Sentiment',
      'channel',
      'rating',
    ]);
    await page.selectOption('.gx-colour', 'Sentiment');
    const negative = coded.filter(({ sentiment }) => sentiment === 'negative');
    expect(await page.textContent('.gx-legend')).toContain(`negative (${negative.length})`);
    expect((await ink(page)).green).toBeGreaterThan(0);

    await page.getByText('Filter', { exact: true }).click();
    await page.getByRole('checkbox', { name: 'negative' }).check();
    await expectCount(page, negative.length);
    expect(await ink(page)).toMatchObject({ green: 0, red: expect.toSatisfy((pixels) => pixels > 0) });
    await page.locator('summary', { hasText: /^rating$/ }).click();
    for (const name of ['1', '2']) await page.getByRole('checkbox', { name, exact: true }).check();
    const isLow = ({ rating }) => rating === '1' || rating === '2';
    expect((await entries(page))[0].count).toBe(negative.filter(isLow).length);
    await page.getByRole('button', { name: 'Remove the filter Sentiment: negative' }).click();
    await expectCount(page, coded.filter(isLow).length);
  });

  test('zooming in always lands on rows, and labels follow it without overprinting', async () => {
    const overlap = (a, b) => a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    const whole = await labels(page);
    for (let step = 0; step < 7; step++) {
      const boxes = await labels(page);
      expect(boxes.filter((box) => boxes.some((other) => overlap(box, other)))).toEqual([]);
      await page.getByRole('button', { name: 'Zoom in' }).click();
      expect((await ink(page)).any).toBeGreaterThan(0);
    }
    expect(await labels(page)).not.toEqual(whole);
    await page.mouse.move(...(await aDot(page)));
    await page.waitForSelector('.gx-card');
    await page.getByRole('button', { name: 'Reset' }).click();
    expect(await labels(page)).toEqual(whole);
    await page.mouse.move(...(await aDot(page)));
    await page.mouse.wheel(0, -400);
    await poll(() => labels(page)).not.toEqual(whole);
  });

  test('the keyboard chooses a topic, folds a theme, moves the map and soon reaches the rows', async () => {
    const tabTo = async (selector) => {
      let presses = 0;
      for (; presses < 20 && !(await page.$(`${selector}:focus`)); presses++) await page.keyboard.press('Tab');
      return presses;
    };
    const lines = await entries(page);
    const theme = found.themes.find(({ topic_count }) => topic_count > 1);
    let presses = await tabTo('.gx-entry');
    for (let line = 0; lines[line].label !== theme.label; line++) await page.keyboard.press('ArrowDown');
    await page.keyboard.press('Enter');
    await expectCount(page, theme.mentions);
    await page.keyboard.press('ArrowLeft');
    expect(await entries(page)).toHaveLength(lines.length - theme.topic_count);

    presses += await tabTo('.gx-dots');
    for (const key of ['+', '-']) {
      const before = await ink(page);
      await page.keyboard.press(key);
      expect(await ink(page)).not.toEqual(before);
    }
    expect(presses + (await tabTo('.gx-list'))).toBeLessThanOrEqual(10);
  });

  test('after Back, the search in the box is applied', async () => {
    await search(page, 'zanzibar', 1);
    await page.goto(pathToFileURL(fileWith('other.html', '<p>Elsewhere</p>')).href);
    await page.goBack();
    await expectCount(page, 1);
    expect(await page.inputValue('.gx-search')).toBe('zanzibar');
  });
});

test.each([
  [390, 720],
  [844, 390],
])('at %i × %i, a finger reads topics, rows and dots, and is not trapped by the map', async (width, height) => {
  const page = await open(found.map, width, height, { hasTouch: true, isMobile: true });
  const touchscreen = await page.context().newCDPSession(page);
  const gesture = async (fingersAt) => {
    for (let step = 0; step <= 6; step++) {
      const touchPoints = fingersAt(step).map(([x, y], id) => ({ x, y, id }));
      await touchscreen.send('Input.dispatchTouchEvent', { type: step ? 'touchMove' : 'touchStart', touchPoints });
    }
    await touchscreen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  };
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  expect((await page.locator('.gx-tree').boundingBox()).height).toBeGreaterThan(height / 2);

  const { label, mentions } = found.topics[3];
  await entry(page, label).tap();
  await expectCount(page, mentions);
  const { y: firstRow } = await page.locator('.gx-row').first().boundingBox();
  expect(firstRow).toSatisfy((top) => top > 0 && top < height / 2);
  expect((await page.locator('.gx-list').boundingBox()).height).toBeGreaterThan(height / 2);

  await page.getByRole('button', { name: 'Map' }).tap();
  await page.touchscreen.tap(...(await aDot(page)));
  await page.waitForSelector('.gx-card');
  expect(await page.textContent('.gx-card .gx-about')).toContain(label);
  await page.getByRole('button', { name: 'Close' }).tap();

  const plot = await page.locator('.gx-dots').boundingBox();
  const [x, y] = [plot.x + plot.width / 2, plot.y + plot.height / 3];
  const whole = await ink(page);
  await gesture((step) => [-1, 1].map((side) => [x + side * (20 + 15 * step), y]));
  const zoomed = await ink(page);
  expect([zoomed.any === whole.any, await page.evaluate(() => visualViewport.scale)]).toEqual([false, 1]);
  const scrolled = await page.evaluate(() => scrollY);
  await gesture((step) => [[x, y + 15 * step]]);
  await poll(() => page.evaluate(() => scrollY)).toBeLessThan(scrolled);
  expect(await ink(page)).toEqual(zoomed);
  await page.close();
});

test('inside another page, it keeps to itself', async () => {
  const data = await dealtData({ texts: [HOSTILE, ACCENTED, LONG] }, {}, MARKUP);
  const hostOf = (inside) =>
    fileWith(
      'host.html',
      `<!doctype html><meta charset="utf-8"><meta http-equiv="Content-Security-Policy" content="${POLICY}">
      <style>li { color: red }</style><h1>Report</h1><button>Host</button><p style="height: 2000px">Text</p>
      <main style="width: 820px">${inside}</main><p style="height: 2000px">More</p>`,
    );
  const stateOf = (page) =>
    page.evaluate(() => ({
      globals: Object.keys(window),
      ids: document.querySelectorAll('[id]').length,
      headings: document.querySelectorAll('h1').length,
      styles: ['h1', 'button', 'p'].map((tag) => getComputedStyle(document.querySelector(tag)).font),
      place: [scrollY, location.hash, document.activeElement.tagName, document.title],
    }));
  const page = await open(hostOf(''));
  const bare = await stateOf(page);
  const host = hostOf(await explorerFragment(data));
  await page.goto(pathToFileURL(host).href);
  await expectCount(page, 3);
  await nextFrame(page);
  expect(await stateOf(page)).toEqual(bare);
  expect(await page.$eval('.gx-row', (row) => getComputedStyle(row).color)).toBe('rgb(27, 36, 48)');
  expect(await page.locator('.gx-label').allTextContents()).toContain(MARKUP);

  await entry(page, MARKUP).click();
  await expectCount(page, 2);
  await page.hover('.gx-dots');
  const scrolled = await page.evaluate(() => scrollY);
  await page.mouse.wheel(0, -200);
  await poll(() => page.evaluate(() => scrollY)).toBeLessThan(scrolled);
  await page.emulateMedia({ media: 'print' });
  expect(await page.isVisible('.glossa-explorer')).toBe(false);
  await page.close();

  const scriptless = await open(host, 1280, 800, { javaScriptEnabled: false });
  expect((await scriptless.innerText('main')).trim()).toBe('The explorer needs JavaScript, which is turned off here.');
  await scriptless.close();
});

test("a mask reaches all the user's text, and ids and free text are no categories", async () => {
  const rows = Array.from({ length: 40 }, (_, row) => ({
    text: `A secret about parcel number ${row} and its courier`,
    secret_team: `secret ${'ab'[row % 2]}`,
    plan: ['free', 'pro'][row % 2],
    customerId: `C-${row % 4}`,
    amount: String(row * 3),
    remark: row % 4 ? 'Nothing' : `Remark ${'abcdefghij'[row / 4]}`,
  }));
  const path = fileWith('secret.json', JSON.stringify(rows));
  const input = { path, column: ['text'], where: ['text~secret'] };
  const masked = await dealtData(input, { mask: (text) => text.replaceAll('secret', 'hidden') }, 'A secret');
  expect(JSON.stringify(masked)).not.toContain('secret');
  expect(masked).toMatchObject({ filters: ['text~hidden'], facets: [{ name: 'hidden_team' }, { name: 'plan' }] });
  expect((await dealtData(input, { columns: ['plan', 'remark'] })).facets).toMatchObject([{ name: 'plan' }]);
});

test.each([[['']], [['The parcel is late']]])('opens with next to nothing to show: %j', async (texts) => {
  const { map } = await callTool('find_topics', { texts, map: join(folderWith(), 'map.html') });
  const page = await open(map);
  await expectCount(page, texts.filter(Boolean).length);
  await page.getByRole('button', { name: 'Zoom in' }).click();
  await nextFrame(page);
  await page.close();
});

test('past 200,000 rows it says that it holds a sample, which it draws, searches and lists', async () => {
  const lines = Array.from({ length: 200_500 }, (_, row) => `Parcel ${row % 2 ? 'late' : 'lost'} number ${row}`);
  const data = await dealtData({ path: fileWith('many.csv', ['text', ...lines].join('\n')) });
  const page = await open(fileWith('many.html', await explorerPage(data)));
  expect(await page.textContent('.gx-sample')).toBe(
    'This page holds a random sample of 200,000 of the 200,500 rows. Its counts, shares and search cover only that sample.',
  );
  expect((await ink(page)).any).toBeGreaterThan(1000);
  await page.fill('.gx-page', '4000');
  await page.keyboard.press('Enter');
  expect(await page.locator('.gx-list .gx-text').last().textContent()).toBe(data.rows.text.at(-1));
  await search(page, 'late', data.rows.text.filter((text) => text.includes('late')).length);
  await page.close();
});
