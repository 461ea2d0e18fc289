import http from 'k6/http';

export const BASE_URL = (__ENV.BASE_URL || 'http://127.0.0.1:8080').replace(/\/$/, '');

/** `name` keeps ids out of k6's labels. */
export function call(method, path, body, name = path) {
  return http.request(method, `${BASE_URL}/api/v1${path}`, body && JSON.stringify(body), {
    headers: { Authorization: `Bearer ${__ENV.TOKEN}`, 'Content-Type': 'application/json' },
    tags: { name: `${method} ${name}` },
  });
}

/** For set-up and tear-down, which cannot go on after a refusal. */
export function mustCall(method, path, body) {
  const response = call(method, path, body);
  if (response.error_code) {
    throw new Error(`${method} ${path} answered ${response.status}: ${response.body || response.error}`);
  }
  return response.body ? response.json() : null;
}
