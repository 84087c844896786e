// Teaches the planner what loose words stand for, and then how to weigh a request's readings.
import { learnFrom } from '../../src/agent/request/learning/learn.ts';
import { type Choices, choicesPath, packChoices, readShipped } from '../../src/agent/request/learning/shipped.ts';
import { packageFile } from '../../src/io/folders.ts';
import { ignoreProgress } from '../../src/io/progress.ts';
import { writeWhole } from '../../src/io/whole-files.ts';
import { type ChoiceSettings, type Decision, fitChoices } from '../../src/ml/choice-model.ts';
import { readManifest } from '../../src/tools/manifest.ts';
import { withConversations } from './conversations.ts';
import { judgeGuesses } from './guesses.ts';
import { rehearse } from './rehearse.ts';

const SETTINGS: Record<Choices, Omit<ChoiceSettings, 'width'>> = {
  guesses: { learningRates: { signs: 0.03, traits: 0 }, dropout: 0.3, leastDecisions: 4, epochs: 20 },
  readings: { learningRates: { signs: 0.03, traits: 0.12 }, dropout: 0.3, leastDecisions: 8, epochs: 10 },
};
const REFERENCES = 'training/requests/references.txt';
/** The day that the conversations were written for. */
const TODAY = new Date(2027, 0, 2);

export async function trainChoices(): Promise<void> {
  const tools = readManifest().map((tool) => ({ ...tool, schema: tool.input }));
  const [learnt, { digest, jobs }] = [await learnFrom(tools, ignoreProgress), readShipped()];
  await withConversations(async (conversations, base, tables) => {
    const stage = { tools, learnt, access: { base }, today: TODAY };
    const learn = async (name: Choices, decisions: readonly Decision[], data: string): Promise<void> => {
      learnt.choices[name] = fitChoices(decisions, { ...SETTINGS[name], width: jobs[0].weights.length - 1 });
      const provenance = { data: [`${data}, model-written and model-labelled`], digest };
      await writeWhole(choicesPath(name), packChoices({ ...provenance, ...learnt.choices[name] }));
    };
    // The readings are made from the guesses, so those are learnt first.
    await learn('guesses', await judgeGuesses(packageFile(REFERENCES), stage), REFERENCES);
    const turns: Decision[] = [];
    for (const conversation of conversations) turns.push(...(await rehearse(conversation, stage, tables)));
    await learn('readings', turns, 'training/requests/conversations and the development conversations');
  });
}
