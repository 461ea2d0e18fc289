import { useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { Redirect, useLocation } from 'wouter';
import { api, body } from '../api/client';
import { token } from '../api/token';
import { Failure } from '../ui/states';
import { Me } from './me';

/** Shows its children to a signed-in account. Anybody else signs in first, and then comes back. */
export function SignedIn({ children }: { children: ReactNode }) {
  const signedIn = token.useValue() !== null;
  const [wasSignedIn] = useState(signedIn);
  const [path] = useLocation();
  if (signedIn) return <WithAccount>{children}</WithAccount>;

  const query = new URLSearchParams();
  if (path !== '/' || location.search) query.set('next', path + location.search);
  if (wasSignedIn) query.set('ended', '1');
  return <Redirect to={`/sign-in${query.size ? '?' : ''}${query.toString()}`} replace />;
}

function WithAccount({ children }: { children: ReactNode }) {
  const { data, error, refetch } = useQuery({ queryKey: ['me'], queryFn: () => body(api.GET('/accounts/me')) });
  if (data) return <Me value={data}>{children}</Me>;
  return error ? (
    <main>
      <Failure error={error} retry={() => refetch()} />
    </main>
  ) : (
    <div className="starting" />
  );
}
