import { t, translateProblem } from '../i18n';
import type { Problem } from './types';

/** The server's answer to a request that it would not carry out. */
export class Refusal extends Error {
  readonly status: number;
  readonly errors: Problem['errors'];

  /** A proxy in front of the server answers with a status but no problem. */
  constructor(status: number, problem?: Problem) {
    super(problem ? describe(problem) : t('The server answered with error {status}.', { status: String(status) }));
    this.status = status;
    this.errors = (problem?.errors ?? []).map(({ field, detail }) => ({ field, detail: translateProblem(detail) }));
  }

  static async of(response: Response) {
    const isProblem = response.headers.get('Content-Type')?.includes('problem+json');
    return new Refusal(response.status, isProblem ? ((await response.json()) as Problem) : undefined);
  }
}

export function describe(problem: Problem) {
  return translateProblem(problem.errors[0]?.detail ?? problem.detail);
}

export function isRefusal(error: unknown, status: number) {
  return error instanceof Refusal && error.status === status;
}
