import { Link } from 'wouter';
import { t } from '../i18n';
import { TextField } from '../ui/Field';
import { Form, FormError, Submit } from '../ui/Form';
import { Notice } from '../ui/Notice';
import { useAddress } from '../ui/useAddress';
import { Entrance } from './Entrance';
import { signIn, useRegistration } from './session';

export function SignIn() {
  const { ended } = useAddress();
  const registration = useRegistration();
  return (
    <Entrance title={t('Sign in')}>
      <Form onSubmit={(text) => signIn(text('username'), text('password'))}>
        {ended && <Notice>{t('Your sign-in has ended. Sign in again to go on where you were.')}</Notice>}
        <TextField
          name="username"
          label={t('Username')}
          autoComplete="username"
          autoCapitalize="none"
          required
          autoFocus
        />
        <TextField name="password" label={t('Password')} type="password" autoComplete="current-password" required />
        <FormError />
        <Submit>{t('Sign in')}</Submit>
      </Form>
      {registration.data?.open && (
        <p className="muted">
          {t('New here?')} <Link href={`/sign-up${location.search}`}>{t('Create an account')}</Link>
        </p>
      )}
    </Entrance>
  );
}
