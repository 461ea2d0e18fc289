// Visitors in a morning and an afternoon wave, while owners create, edit, list and read reports. RATE is the peak.
import { plan, ramp, rate, steady } from './lib/plan.js';

export { create, edit, list, mistype, report, visit } from './lib/actions.js';
export { setup, teardown } from './lib/ledger.js';

const peak = rate(1000);

export const options = plan(
  {
    visit: ramp('visit', peak / 10, [[0.3, peak], [0.2, peak / 2], [0.2, peak], [0.3, peak / 10]]),
    mistype: steady('mistype', peak / 50),
    create: steady('create', peak / 100),
    edit: steady('edit', peak / 500),
    list: steady('list', peak / 200),
    report: steady('report', peak / 500),
  },
  { visit: 50, mistype: 50, create: 200, edit: 200, list: 300, report: 1000 },
);
