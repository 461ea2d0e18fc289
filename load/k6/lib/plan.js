// Settings: RATE (requests a second), DURATION (seconds), and TIMED=false to judge correctness only.

export const SECONDS = Number(__ENV.DURATION || 60);

export const rate = (usual) => Number(__ENV.RATE || usual);

/** Requests arrive on schedule, however slowly the earlier ones are answered. */
export function steady(exec, perSecond) {
  return {
    executor: 'constant-arrival-rate',
    exec,
    rate: Math.ceil(perSecond),
    duration: `${SECONDS}s`,
    ...visitorsFor(perSecond),
  };
}

/** `stages` are pairs: the share of the run that it takes, and the rate that it reaches. */
export function ramp(exec, startRate, stages) {
  return {
    executor: 'ramping-arrival-rate',
    exec,
    startRate: Math.ceil(startRate),
    stages: stages.map(([share, target]) => ({ duration: `${Math.round(share * SECONDS * 1000)}ms`, target: Math.ceil(target) })),
    ...visitorsFor(Math.max(...stages.map(([, target]) => target))),
  };
}

function visitorsFor(perSecond) {
  return { preAllocatedVUs: Math.ceil(perSecond / 20) + 2, maxVUs: Math.ceil(perSecond / 2) + 10 };
}

/** `p99` gives each scenario's allowance in milliseconds. */
export function plan(scenarios, p99) {
  const thresholds = {
    checks: ['rate==1'],
    http_req_failed: ['rate==0'],
    iterations: ['count>0'],
    uncounted_clicks: ['count==0'],
    uncounted_links: ['count==0'],
  };
  if (__ENV.TIMED !== 'false') {
    thresholds.dropped_iterations = ['count==0'];
    for (const [scenario, millis] of Object.entries(p99)) {
      thresholds[`http_req_duration{scenario:${scenario}}`] = [`p(99)<${millis}`];
    }
  }
  return { scenarios, thresholds, maxRedirects: 0, teardownTimeout: '10m', summaryTrendStats: ['med', 'p(95)', 'p(99)', 'max'] };
}
