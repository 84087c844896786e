import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { parse } from 'jsonc-parser';
import { parse as parseToml } from 'smol-toml';
import { expect, onTestFinished, test, vi } from 'vitest';
import { findClient } from '../../src/mcp/install.ts';
import { folderWith } from '../support/files.ts';
import { BIN, glossa } from '../support/run.ts';

function machine(files = {}) {
  const home = folderWith({ 'project/a.csv': 'text\nhello there\n', ...files });
  const env = { HOME: home, XDG_CONFIG_HOME: join(home, '.config'), CODEX_HOME: '' };
  return {
    home,
    install: (...args) => glossa(['mcp', 'install', ...args], { cwd: join(home, 'project'), env }),
    read: (name) => readFileSync(join(home, name), 'utf8'),
  };
}
const DESKTOP = `${process.platform === 'darwin' ? 'Library/Application Support' : '.config'}/Claude/claude_desktop_config.json`;

test.each([
  ['claude-code', 'project/.mcp.json', 'mcpServers'],
  ['claude-desktop', DESKTOP, 'mcpServers'],
  ['cursor', 'project/.cursor/mcp.json', 'mcpServers'],
  ['vscode', 'project/.vscode/mcp.json', 'servers'],
  ['gemini', 'project/.gemini/settings.json', 'mcpServers'],
])('%s keeps the rest of its file', async (client, file, key) => {
  const { home, install, read } = machine({
    [file]: `{\n\t// mine\n\t"big": 12345678901234567890,\n\t"${key}": {\n\t\t"other": {},\n\t\t"glossa": { "env": { "K": "v" } },\n\t}\n}\n`,
  });
  expect((await install(client)).code).toBe(0);
  expect(read(file)).toContain('\t// mine\n\t"big": 12345678901234567890,');
  expect(parse(read(file))[key]).toMatchObject({
    other: {},
    glossa: { command: process.execPath, args: [BIN, 'mcp', '--allow', join(home, 'project')], env: { K: 'v' } },
  });
});

test('codex keeps its comments, and the entry starts a server from any folder', async () => {
  const before =
    '# mine\nmodel = "x"\n\n[mcp_servers.glossa]\ncommand = "old"\ntool_timeout_sec = 9\n\n# about other\n[mcp_servers.other]\ncommand = "y"\n';
  const { home, install, read } = machine({ '.codex/config.toml': before });
  await install('codex');
  const once = read('.codex/config.toml');
  await install('codex');
  expect(read('.codex/config.toml')).toBe(once);
  expect(once).toMatch(/^# mine\nmodel = "x"\n+# about other\n\[mcp_servers.other\]/);
  const entry = parseToml(once).mcp_servers.glossa;
  expect(entry.tool_timeout_sec).toBe(9);

  const client = new Client({ name: 't', version: '1' });
  await client.connect(new StdioClientTransport({ ...entry, env: { ...entry.env, HOME: home }, cwd: home }));
  expect((await client.callTool({ name: 'read_rows', arguments: { path: 'a.csv' } })).structuredContent.rows).toBe(1);
  await client.close();
});

test('--print writes nothing, and a broken file is left alone', async () => {
  const { home, install, read } = machine({ 'project/.mcp.json': '{"a":' });
  expect(JSON.parse((await install('vscode', '--print')).stdout).servers.glossa.type).toBe('stdio');
  expect(existsSync(join(home, 'project/.vscode'))).toBe(false);
  expect([(await install('claude-code')).code, read('project/.mcp.json')]).toEqual([1, '{"a":']);
});

test.each(['codex', 'cursor', 'vscode', 'claude-code'])('a global entry for %s names no folder', async (client) => {
  expect((await machine().install(client, '--global', '--print')).stdout).not.toContain('--allow');
});

test("follows CLAUDE_CONFIG_DIR, and finds the packaged Claude Desktop's file on Windows", () => {
  const home = folderWith({ 'Local/Packages/Claude_pzs8sxrjxfjjc/LocalCache/Roaming/Claude/config.json': '{}' });
  const platform = vi.spyOn(process, 'platform', 'get').mockReturnValue('win32');
  onTestFinished(() => [platform.mockRestore(), vi.unstubAllEnvs()]);
  vi.stubEnv('CLAUDE_CONFIG_DIR', home);
  expect(findClient('claude-code').userFile()).toBe(join(home, '.claude.json'));
  vi.stubEnv('APPDATA', join(home, 'Roaming'));
  vi.stubEnv('LOCALAPPDATA', join(home, 'Local'));
  expect(findClient('claude-desktop').userFile()).toMatch(/Claude_\w+.LocalCache.Roaming.Claude.claude_desktop_config/);
  vi.stubEnv('LOCALAPPDATA', join(home, 'Elsewhere'));
  expect(findClient('claude-desktop').userFile()).toBe(join(home, 'Roaming/Claude/claude_desktop_config.json'));
});
