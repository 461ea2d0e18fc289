// What visitors and link owners do. Each takes what set-up returned.
import { check } from 'k6';
import http from 'k6/http';
import { BASE_URL, call } from './api.js';
import { uncountedClicks, uncountedLinks } from './ledger.js';

// k6's own user agent would count as a bot.
const BROWSERS = [
  'Mozilla/5.0 (Windows NT 10.0; Win64; x64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/126.0.0.0 Safari/537.36',
  'Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/17.5 Mobile/15E148 Safari/604.1',
  'Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/126.0.0.0 Mobile Safari/537.36',
  'Mozilla/5.0 (X11; Linux x86_64; rv:127.0) Gecko/20100101 Firefox/127.0',
];

const any = (list) => list[Math.floor(Math.random() * list.length)];

/** Close to Zipf's law: the first links get most of the visits. */
const popular = (list) => list[Math.floor(list.length ** Math.random()) - 1];

export function visit({ links }) {
  const link = popular(links);
  const response = http.get(`${BASE_URL}/${link.code}`, { headers: { 'User-Agent': any(BROWSERS) }, tags: { name: 'visit' } });
  if (check(response, { redirected: (r) => r.status === 302 && r.headers.Location === link.url })) {
    uncountedClicks.add(1);
  }
}

export function mistype() {
  const response = http.get(`${BASE_URL}/${crypto.randomUUID()}`, { responseCallback: http.expectedStatuses(404), tags: { name: 'mistype' } });
  check(response, { 'not found': (r) => r.status === 404 });
}

export function create({ groupId }) {
  const response = call('POST', '/links', { url: `https://example.com/new/${crypto.randomUUID()}`, groupId });
  if (check(response, { created: (r) => r.status === 201 })) {
    uncountedLinks.add(1);
  }
}

export function edit({ links }) {
  const title = `Edited at ${new Date().toISOString()}`;
  const response = call('PATCH', `/links/${any(links).id}`, { title }, '/links/{id}');
  check(response, { edited: (r) => r.status === 200 && r.json('title') === title });
}

export function list({ groupId }) {
  const response = call('GET', `/links?groupId=${groupId}&limit=50`, null, '/links');
  check(response, { listed: (r) => r.status === 200 && r.json('items').length === 50 });
}

export function report({ links }) {
  const response = call('GET', `/links/${popular(links).id}/stats`, null, '/links/{id}/stats');
  check(response, { 'report adds up': (r) => r.status === 200 && clicksIn(r.json('series')) === r.json('totals.clicks') });
}

const clicksIn = (series) => series.reduce((sum, point) => sum + point.clicks, 0);
