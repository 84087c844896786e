// The classic method reads and writes rows as the default does, without a pass of a large model for every word.
export default {
  rows: ['cup', 'vase', 'lamp', 'book', 'clock', 'plate'].map((thing) => ({
    text: `The ${thing} fell off the shelf because it was wet.`,
    pronoun: 'it',
    candidate_a: `the ${thing}`,
    candidate_b: 'the shelf',
  })),
  args: { method: 'classic' },
};
