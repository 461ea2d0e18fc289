import type { ComponentProps } from 'react';
import { Link, useLocation } from 'wouter';

/** A link that says so when it leads to the current page, or with `nested` to one above it. */
export function NavLink({ nested, ...link }: ComponentProps<'a'> & { href: string; nested?: boolean }) {
  const [path] = useLocation();
  const current = path === link.href || (nested && path.startsWith(`${link.href}/`));
  return <Link aria-current={current ? 'page' : undefined} {...link} />;
}
