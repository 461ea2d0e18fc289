import type { ReactNode } from 'react';
import { Redirect } from 'wouter';
import { token } from '../api/token';
import { t } from '../i18n';
import { Brand } from '../shell/Brand';
import { PreferencesMenu } from '../shell/Preferences';
import { useTitle } from '../ui/Page';
import { useAddress } from '../ui/useAddress';

/** The frame of the sign-in and sign-up pages. It leads on as soon as there is a token. */
export function Entrance({ title, children }: { title: string; children: ReactNode }) {
  const { next } = useAddress();
  useTitle(title);
  if (token.useValue()) return <Redirect to={next?.startsWith('/') ? next : '/'} replace />;
  return (
    <div className="entrance">
      <header>
        <Brand />
        <PreferencesMenu />
      </header>
      <main>
        <h1>{title}</h1>
        <p className="muted">{t('Short links, and where their clicks come from.')}</p>
        {children}
      </main>
      <svg className="entrance-line" viewBox="0 0 1440 200" preserveAspectRatio="xMidYMax slice" aria-hidden>
        <path d="M0 60h250q20 0 34 14l72 72q14 14 34 14h600q20 0 34-14l92-92q14-14 34-14h290" />
        <path d="M0 150h130q20 0 34-14l12-12q14-14 34-14h400q20 0 34 14l22 22q14 14 34 14h740" />
        <path d="M610 160h220" />
        <circle cx="610" cy="160" r="10" />
        <circle cx="830" cy="160" r="10" />
      </svg>
    </div>
  );
}
