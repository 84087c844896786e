// The report as an MCP App: in Chromium, under the specification's default policy, with its makers' bridge as the host.
import { AppBridge } from '@modelcontextprotocol/ext-apps/app-bridge';
import Papa from 'papaparse';
import { expect, onTestFinished, test } from 'vitest';
import { openBrowser } from '../support/browser.ts';
import { folderWith } from '../support/files.ts';
import { connect } from '../support/mcp.ts';
import groups from '../tools/samples/compare-groups.ts';

const POLICY =
  "default-src 'none'; script-src 'self' 'unsafe-inline'; style-src 'self' 'unsafe-inline'; " +
  "img-src 'self' data:; media-src 'self' data:; connect-src 'none'; frame-src 'none'; object-src 'none'";

/** Shows the view in a sandboxed frame, whose messages go to a bridge in this process. */
async function host(page, client, html) {
  const transport = {
    start: async () => {},
    close: async () => {},
    send: (message) => page.evaluate((data) => frames[0].postMessage(data, '*'), message),
  };
  await page.exposeFunction('toHost', (message) => transport.onmessage(message));
  const bridge = new AppBridge(client, { name: 'test', version: '1' }, { serverTools: {}, serverResources: {} });
  const isReady = new Promise((resolve) => {
    bridge.oninitialized = resolve;
  });
  await bridge.connect(transport);
  await page.evaluate(
    (srcdoc) => {
      addEventListener('message', ({ data }) => window.toHost(data));
      const frame = Object.assign(document.createElement('iframe'), { srcdoc, width: 760, height: 640 });
      frame.sandbox.add('allow-scripts');
      document.body.append(frame);
    },
    html.replace('<head>', `<head><meta http-equiv="Content-Security-Policy" content="${POLICY}">`),
  );
  await isReady;
  return bridge;
}

test('it waits for a running job, and shows the report with its links and its explorer', async () => {
  const cwd = folderWith({ 'rows.csv': Papa.unparse(groups.rows) });
  const { client, call } = await connect({ cwd, flags: ['--job-after', '1'] });
  const { _meta } = (await client.listTools()).tools.find(({ name }) => name === 'write_report');
  const [view] = (await client.readResource({ uri: _meta.ui.resourceUri })).contents;
  expect(view.mimeType).toBe('text/html;profile=mcp-app');

  const browser = await openBrowser();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  page.setDefaultTimeout(120_000);
  const faults = [];
  page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  page.on('pageerror', (error) => faults.push(error.message));
  const bridge = await host(page, client, view.text);
  const running = await call('write_report', { path: 'rows.csv', explorer: true, title: 'Our <b>survey</b>' });
  expect(running.structuredContent.status).toBe('running');
  await bridge.sendToolResult(running);

  const [frame] = page.mainFrame().childFrames();
  expect(await frame.textContent('h1')).toBe('Our <b>survey</b>');
  await frame.waitForSelector('canvas');
  await frame.locator('a[href^="#"]').last().click();
  await expect.poll(() => frame.evaluate(() => scrollY)).toBeGreaterThan(0);
  expect(await frame.locator('svg').count()).toBeGreaterThan(0);

  await bridge.sendToolResult(await call('write_report', { path: 'rows.csv', out: 'a.docx' }));
  await frame.getByText(/The report is in .*a\.docx/).waitFor();
  expect(faults).toEqual([]);
});
