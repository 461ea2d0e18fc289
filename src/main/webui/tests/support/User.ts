import { expect, type APIRequestContext, type Page } from '@playwright/test';
import { randomUUID } from 'node:crypto';
import type { Link, LinkDraft } from '../../src/api/types';

export const unique = (prefix: string) => `${prefix}-${randomUUID().slice(0, 8)}`;

/** An account, and the API as it sees it: for setting the scene, and for checking what the console did. */
export class User {
  private token = '';

  private constructor(
    private readonly request: APIRequestContext,
    readonly username: string,
    readonly password: string,
  ) {}

  static async create(request: APIRequestContext) {
    const user = new User(request, unique('user'), randomUUID());
    await user.call('POST', '/accounts', {
      username: user.username,
      password: user.password,
      timeZone: 'Europe/Berlin',
    });
    return user.signIn();
  }

  static admin(request: APIRequestContext) {
    return new User(request, 'admin', process.env.SHORTLINE_ADMIN_PASSWORD ?? '').signIn();
  }

  async call<T>(method: string, path: string, data?: unknown) {
    const headers = this.token ? { Authorization: `Bearer ${this.token}` } : undefined;
    const response = await this.request.fetch(`/api/v1${path}`, { method, headers, data });
    await expect(response).toBeOK();
    return (response.status() === 204 ? undefined : await response.json()) as T;
  }

  createLink(draft: LinkDraft) {
    return this.call<Link>('POST', '/links', draft);
  }

  readLink({ id }: Link) {
    return this.call<Link>('GET', `/links/${id}`);
  }

  /** Opens a screen with this user signed in. */
  async open(page: Page, path = '') {
    await page.goto('licenses.txt');
    await page.evaluate((token) => localStorage.setItem('shortline.token', token), this.token);
    await page.goto(path);
  }

  private async signIn() {
    ({ token: this.token } = await this.call<{ token: string }>('POST', '/sessions', {
      username: this.username,
      password: this.password,
    }));
    return this;
  }
}
