import groups from './compare-groups.ts';

export default { rows: groups.rows, needsRows: true, writesRows: false, table: 'topics_output' };
