// A steady stream of visitors.
import { plan, rate, steady } from './lib/plan.js';

export { visit } from './lib/actions.js';
export { setup, teardown } from './lib/ledger.js';

export const options = plan({ visit: steady('visit', rate(2000)) }, { visit: 50 });
