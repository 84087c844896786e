import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DEFAULT_ENCODER } from '../../src/encoder/catalog.ts';
import { fetchCheckpoint } from '../../src/encoder/checkpoint.ts';
import { tokenBags } from '../../src/encoder/token-table.ts';
import { loadTokenizer } from '../../src/encoder/tokenizer.ts';

test("a text's bag holds the tokens that the encoder would read", async () => {
  const tokenizer = await loadTokenizer(await fetchCheckpoint(DEFAULT_ENCODER, () => {}));
  fc.assert(
    fc.property(fc.stringMatching(/^[A-Za-z][A-Za-z0-9é ,.'-]{0,60}$/), (text) => {
      expect([...tokenBags([text], tokenizer).ids.slice(1)]).toEqual(tokenizer.ids(text));
    }),
  );
});
