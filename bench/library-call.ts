// Usage: library-call.js TOOL ARGUMENTS_AS_JSON. It calls the bundled library, as a user's program would.
import { pathToFileURL } from 'node:url';
import { packageFile } from '../src/io/folders.ts';

const { callTool } = await import(pathToFileURL(packageFile('dist', 'index.js')).href);
await callTool(process.argv[2], JSON.parse(process.argv[3]));
