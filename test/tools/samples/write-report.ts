import groups from './compare-groups.ts';

export default { rows: groups.rows, needsRows: 'one', writesRows: false, table: 'topics_output' };
