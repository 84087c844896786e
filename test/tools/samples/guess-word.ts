export default {
  rows: ['a tool for cutting paper', 'a young dog', 'a tool for cutting wood'].map((text) => ({ text })),
};
