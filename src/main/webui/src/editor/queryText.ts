// These work on the URL's text. Parsing and rebuilding it would change the encoding of its other parts.

function split(url: string) {
  const [, path = '', query = '', fragment = ''] = /^([^?#]*)(?:\?([^#]*))?(#.*)?$/s.exec(url) ?? [];
  return { path, pairs: query ? query.split('&') : [], fragment };
}

export function readParameter(url: string, name: string) {
  return new URLSearchParams(split(url).pairs.join('&')).get(name) ?? '';
}

/** Sets a parameter in its place, or at the end. An empty value removes it. */
export function withParameter(url: string, name: string, value: string) {
  const { path, pairs, fragment } = split(url);
  const place = pairs.findIndex((pair) => pair.split('=', 1)[0] === name);
  pairs.splice(place < 0 ? pairs.length : place, 1, ...(value ? [`${name}=${encodeURIComponent(value)}`] : []));
  return path + (pairs.length ? `?${pairs.join('&')}` : '') + fragment;
}
