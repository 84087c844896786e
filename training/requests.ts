// Teaches the planner glossa's own tools, from their examples and those in data/requests.
import { digestOf, gatherExamples, readExamples } from '../src/agent/request/learning/examples.ts';
import { loadEmbedder } from '../src/agent/request/learning/intents.ts';
import { study } from '../src/agent/request/learning/lessons.ts';
import { packLessons, shippedPath } from '../src/agent/request/learning/shipped.ts';
import { ignoreProgress } from '../src/io/progress.ts';
import { writeWhole } from '../src/io/whole-files.ts';
import { ENGLISH } from '../src/text/language.ts';
import { loadStemmer } from '../src/text/stems.ts';
import { readManifest } from '../src/tools/manifest.ts';

export async function trainRequests(): Promise<void> {
  const [lines, stem] = [gatherExamples(readManifest()), await loadStemmer(ENGLISH)];
  const lessons = await study(readExamples(lines, stem), [...lines.keys()], await loadEmbedder(ignoreProgress), stem);
  await writeWhole(shippedPath(), packLessons(lessons, digestOf(lines)));
}
