export const SENTIMENTS = ['negative', 'neutral', 'positive'] as const;
export type Sentiment = (typeof SENTIMENTS)[number];

export const KINDS = ['problem', 'request', 'question', 'praise'] as const;
