import { useSmallWordnets } from '../../support/wordnets.ts';

export default {
  rows: ['bank banca', 'bank riva', 'dog cane', 'dogs banche', 'shore riva', 'leaf nonesiste'].map((pair) => {
    const [en, it] = pair.split(' ');
    return { en, it };
  }),
  textField: 'en',
  args() {
    useSmallWordnets();
    return {};
  },
};
