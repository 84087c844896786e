import { FEEDBACK } from '../../support/texts.ts';

export default {
  rows: Object.values(FEEDBACK).flatMap((lines, subject) =>
    lines.map((text) => ({ text, plan: subject ? 'free' : 'paid' })),
  ),
  args: { by: 'plan' },
  needsRows: true,
  writesRows: false,
};
