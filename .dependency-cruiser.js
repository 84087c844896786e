// Imports point down this list, never up, and never form a cycle. docs/architecture.md says what each layer is for.
const LAYERS = [
  '(training|bench)/',
  'src/(cli/|index\\.ts)',
  'eval/',
  ...'eval agent mcp runtime tools report nlp llm encoder tables text ml io'.split(' ').map((name) => `src/${name}/`),
];

const rule = (name, from, to) => ({ name, severity: 'error', from, to });

export default {
  forbidden: [
    ...LAYERS.slice(1).map((layer, above) =>
      rule('points-up', { path: `^${layer}` }, { path: LAYERS.slice(0, above + 1).map((higher) => `^${higher}`) }),
    ),
    rule('cycle', {}, { circular: true }),
    rule('only-the-cli-draws', { pathNot: '^src/cli/' }, { path: '^node_modules/(ink|react)/' }),
    rule(
      'tools-stand-apart',
      // A report is made of the other tools' work.
      { path: '^src/tools/([^/]+)/', pathNot: '^src/tools/write-report/' },
      { path: '^src/tools/', pathNot: '^src/tools/($1|shared)/' },
    ),
  ],
  options: {
    parser: 'swc',
    // Its parser reads no JSX. The views are in the top layer, and Biome checks them for cycles.
    exclude: '\\.tsx$',
    doNotFollow: { path: 'node_modules' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'node', 'default'] },
  },
};
