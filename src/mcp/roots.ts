// An editor starts a server that is installed for every project in the home folder, and tells it of the open folders as roots.
import { fileURLToPath } from 'node:url';
import {
  CLIENT_CAPABILITIES_META_KEY,
  type InputRequiredResult,
  inputRequired,
  inputResponse,
  type McpServer,
  type ServerContext,
} from '@modelcontextprotocol/server';

const PATIENCE_MS = 5000;

/** A root on another machine is no folder here. */
function foldersOf(roots: readonly { uri: string }[]): string[] {
  return roots.flatMap(({ uri }) => {
    try {
      return fileURLToPath(uri);
    } catch {
      return [];
    }
  });
}

/** The client's open folders. A client of 2026 is asked through the call's result, and then calls again. */
export async function askForRoots(
  { server }: McpServer,
  { mcpReq }: ServerContext,
): Promise<string[] | InputRequiredResult> {
  const declared = mcpReq.envelope as Record<string, { roots?: object } | undefined> | undefined;
  if (declared?.[CLIENT_CAPABILITIES_META_KEY]) {
    if (!declared[CLIENT_CAPABILITIES_META_KEY].roots) return [];
    if (!mcpReq.inputResponses) return inputRequired({ inputRequests: { roots: inputRequired.listRoots() } });
    const response = inputResponse(mcpReq.inputResponses, 'roots');
    return response.kind === 'roots' ? foldersOf(response.roots) : [];
  }
  if (!server.getClientCapabilities()?.roots) return [];
  return server.listRoots(undefined, { timeout: PATIENCE_MS }).then(
    ({ roots }) => foldersOf(roots),
    () => [],
  );
}
