// winkNLP remembers each new word as it first met it, so a text's tokens and tags would depend on the texts before.
import type { Model, WinkMethods } from 'wink-nlp';

/** A table of the model that grows as it reads: words, prefixes, suffixes or shapes. */
interface Table {
  list: string[];
  hash: Record<string, number>;
  index?: number;
}

/** Forgotten words keep their slots, so a long-lived process starts again after this many. */
const MOST_SLOTS = 500_000;

/** Each call of the result gives winkNLP as it was before it read anything. Earlier documents are then void. */
export async function loadWink(): Promise<() => WinkMethods> {
  const [{ default: wink }, { default: model }] = await Promise.all([
    import('wink-nlp'),
    import('wink-eng-lite-web-model'),
  ]);
  // Its loader encodes the same data again on every call, so it is called once.
  const patterns = (model.metaCER as () => unknown)();

  function start(): { nlp: WinkMethods; words: Table; sizes: Map<Table, number> } {
    const core = (model.core as () => { features: Record<string, Table> })();
    const nlp = wink({ ...model, core: () => core, metaCER: () => patterns } as Model, ['sbd', 'pos']);
    const growing = Object.values(core.features).filter(({ index }) => index !== undefined);
    return { nlp, words: core.features.lexeme, sizes: new Map(growing.map((table) => [table, table.list.length])) };
  }

  let current = start();
  return () => {
    if (current.words.list.length > MOST_SLOTS) current = start();
    for (const [table, size] of current.sizes) {
      for (let slot = size; slot < table.list.length; slot++) delete table.hash[table.list[slot]];
      // A private list runs parallel to the words, so that table cannot be cut back.
      if (table === current.words) current.sizes.set(table, table.list.length);
      else table.index = table.list.length = size;
    }
    return current.nlp;
  };
}
