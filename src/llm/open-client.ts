import { LocalClient, type LocalRequest } from './local/client.ts';
import type { LanguageModel } from './model-choice.ts';
import { ChatClient } from './remote/client.ts';
import type { RemoteReply } from './remote/request.ts';
import type { Reply } from './reply-stream.ts';

/** What every language model can do, wherever it runs. */
export interface Client {
  complete(
    request: Pick<LocalRequest, 'messages' | 'schema' | 'maxTokens' | 'signal'>,
  ): Promise<Reply & Pick<RemoteReply, 'withheld'>>;
  close?(): void;
}

export const openClient = (model: LanguageModel): Client =>
  model.provider === 'local' ? new LocalClient(model) : new ChatClient(model);
