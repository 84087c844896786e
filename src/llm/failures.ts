import { UserError } from '../io/errors.ts';

export class ContextOverflow extends UserError {}

/** No later request would fare better: a bad key, no credit, no such model, no server. */
export class ModelUnavailable extends UserError {}
