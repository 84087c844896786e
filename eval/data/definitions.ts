// Definitions that people wrote for a known word.
import Papa from 'papaparse';
import { readDataCsv, readDataText } from './files.ts';

export interface DefinedWord {
  /** In lower case. */
  word: string;
  definitions: string[];
}

/** The 2020 file numbers its concepts. These are the words that its course project gives for them. */
const WORDS_OF_2020 = ['justice', 'patience', 'greed', 'politics', 'food', 'radiator', 'vehicle', 'screw'];

/** The 200 descriptions of Hill, Cho, Korhonen and Bengio (2016), one for each word. */
export async function hillDescriptions(): Promise<DefinedWord[]> {
  const items: { word: string; definitions: string }[] = JSON.parse(
    await readDataText('definitions/hill2016/data_desc_c.json'),
  );
  return items.map(({ word, definitions }) => ({ word, definitions: [definitions] }));
}

async function readDelimited(name: string, delimiter: string): Promise<string[][]> {
  return Papa.parse<string[]>(await readDataText(`definitions/tln/${name}`), { delimiter, skipEmptyLines: true }).data;
}

/** 16 concepts, each defined by a class of the TLN course at the University of Turin. */
export async function tlnDefinitions(): Promise<DefinedWord[]> {
  const [, ...of2020] = await readDelimited('concept_definitions-2020.csv', ';');
  const [writers, ...of2022] = await readDataCsv('definitions/tln/Definizioni-2022.csv');
  const [words, ...of2023] = await readDelimited('TLN-definitions-23.tsv', '\t');
  const concepts = [
    ...of2020.map(([, ...cells], row) => [WORDS_OF_2020[row], ...cells]),
    ...of2022.map((cells) => cells.filter((_, column) => writers[column] !== 'GPT3')),
    ...words.map((word, column) => [word, ...of2023.map((cells) => cells[column] ?? '')]).slice(1),
  ];
  return concepts.map(([word, ...cells]) => ({
    word: word.trim().toLowerCase(),
    definitions: cells.map((cell) => cell.trim()).filter(Boolean),
  }));
}
