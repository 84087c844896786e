import { TICKETS } from '../../support/files.ts';

export default { args: { other_path: TICKETS, other_column: ['subject'] }, needsRows: true };
