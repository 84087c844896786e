// A remote plugin's OAuth client and tokens. The SDK does the protocol, and this keeps what it needs.
import { readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type {
  OAuthClientMetadata,
  OAuthClientProvider,
  OAuthDiscoveryState,
  StoredOAuthClientInformation,
  StoredOAuthTokens,
} from '@modelcontextprotocol/client';
import { glossaFolders } from '../../io/folders.ts';
import { sha256 } from '../../io/hash.ts';
import { writePrivateFile } from '../../io/whole-files.ts';
import type { PluginEntry } from './entry.ts';

interface Login {
  redirectUrl: string;
  client?: StoredOAuthClientInformation;
  tokens?: StoredOAuthTokens;
}

/** Two plugins on one server may be two accounts, and a name that is given to another server must not bring its tokens. */
const pathOf = ({ name, url }: PluginEntry): string =>
  join(glossaFolders().config, 'logins', `${sha256(`${name} ${url}`)}.v1.json`);

export const forgetLogin = (entry: PluginEntry): Promise<void> => rm(pathOf(entry), { force: true });

/** Only `glossa plugins login` has somebody to send to the browser. */
export interface Browser {
  state: string;
  visit(url: URL): void;
}

export function oauthProvider(entry: PluginEntry, login: Login, browser?: Browser): OAuthClientProvider {
  const { clientId, clientSecret, scopes } = entry.oauth ?? {};
  const clientMetadata: OAuthClientMetadata = {
    client_name: 'glossa',
    redirect_uris: [login.redirectUrl],
    grant_types: ['authorization_code', 'refresh_token'],
    response_types: ['code'],
    token_endpoint_auth_method: clientSecret ? undefined : 'none',
    scope: scopes?.join(' '),
  };
  let verifier = '';
  let discovery: OAuthDiscoveryState | undefined;
  return {
    redirectUrl: login.redirectUrl,
    clientMetadata,
    // Its warnings are for programmers.
    sdkLogger: { warn: () => {}, debug: () => {} },
    state: () => browser?.state ?? '',
    redirectToAuthorization: (url) => browser?.visit(url),
    clientInformation: () => (clientId ? { client_id: clientId, client_secret: clientSecret } : login.client),
    saveClientInformation(client) {
      if (!clientId) login.client = client;
    },
    // Another glossa may have used up the refresh token, and saved the next.
    tokens: async () => (browser ? login : await readLogin(entry))?.tokens,
    saveTokens(tokens) {
      login.tokens = tokens;
      return writePrivateFile(pathOf(entry), JSON.stringify(login));
    },
    codeVerifier: () => verifier,
    saveCodeVerifier(made) {
      verifier = made;
    },
    discoveryState: () => discovery,
    saveDiscoveryState(found) {
      discovery = found;
    },
  };
}

const readLogin = (entry: PluginEntry): Promise<Login | undefined> =>
  readFile(pathOf(entry), 'utf8')
    .then((text): Login => JSON.parse(text))
    .catch(() => undefined);

/** Undefined if the user has not logged in. */
export async function savedLogin(entry: PluginEntry): Promise<OAuthClientProvider | undefined> {
  const login = await readLogin(entry);
  return login && oauthProvider(entry, login);
}
