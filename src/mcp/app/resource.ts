// The page in which clients that have MCP Apps show a report.
import { readFile } from 'node:fs/promises';
import type { McpServer } from '@modelcontextprotocol/server';
import { packageFile } from '../../io/folders.ts';

export const REPORT_VIEW = 'ui://glossa/report';
const mimeType = 'text/html;profile=mcp-app';

export function registerReportView(server: McpServer): void {
  server.registerResource(
    'report',
    REPORT_VIEW,
    { description: "Shows write_report's result.", mimeType },
    async () => {
      const script = await readFile(packageFile('dist/report-view.js'), 'utf8');
      const text = `<!doctype html>
<html lang="en">
<head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1"><title>Report</title></head>
<body style="background:#fff;color:#1b2430;font-family:system-ui,sans-serif"><script type="module">${script}</script></body>
</html>`;
      return { contents: [{ uri: REPORT_VIEW, mimeType, text, _meta: { ui: { prefersBorder: true } } }] };
    },
  );
}
