// A newsletter goes out: visits jump twentyfold, stay there, and fall back. RATE is the peak.
import { plan, ramp, rate } from './lib/plan.js';

export { visit } from './lib/actions.js';
export { setup, teardown } from './lib/ledger.js';

const peak = rate(4000);
const calm = peak / 20;

export const options = plan(
  { visit: ramp('visit', calm, [[0.25, calm], [0.05, peak], [0.4, peak], [0.05, calm], [0.25, calm]]) },
  { visit: 100 },
);
