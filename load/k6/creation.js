// A steady stream of new links. Above 200 a second, raise the server's SHORTLINE_RATE_LIMIT.
import { plan, rate, steady } from './lib/plan.js';

export { create } from './lib/actions.js';
export { setup, teardown } from './lib/ledger.js';

export const options = plan({ create: steady('create', rate(150)) }, { create: 100 });
