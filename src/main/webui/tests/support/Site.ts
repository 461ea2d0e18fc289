import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders } from 'node:http';

const ICON =
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1" fill="teal"/></svg>';
const PAGE = '<!doctype html><title>Spring catalogue</title><link rel="icon" href="/icon.svg"><h1>Arrived</h1>';

/** Somebody else's site, on loopback: where links lead, previews come from and webhooks go. */
export class Site {
  readonly requests: { path: string; headers: IncomingHttpHeaders }[] = [];
  readonly url: string;

  private readonly server = createServer((request, response) => {
    const isIcon = request.url === '/icon.svg';
    this.requests.push({ path: request.url ?? '', headers: request.headers });
    response.writeHead(200, { 'Content-Type': isIcon ? 'image/svg+xml' : 'text/html' }).end(isIcon ? ICON : PAGE);
  });

  constructor(private readonly port: number) {
    this.url = `http://127.0.0.1:${port}`;
  }

  async start() {
    await once(this.server.listen(this.port, '127.0.0.1'), 'listening');
  }

  stop() {
    this.server.close().closeAllConnections();
  }
}
