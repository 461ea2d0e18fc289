import { Link } from 'wouter';
import { t } from '../i18n';
import { Form, FormError, Submit } from '../ui/Form';
import { Notice } from '../ui/Notice';
import { Loaded } from '../ui/states';
import { Entrance } from './Entrance';
import { createAccount, NewAccountFields } from './NewAccount';
import { signIn, useRegistration } from './session';

export function SignUp() {
  return (
    <Entrance title={t('Create an account')}>
      <Loaded query={useRegistration()} rows={2}>
        {({ open }) =>
          open ? <SignUpForm /> : <Notice>{t('Registration is closed. Ask an admin for an account.')}</Notice>
        }
      </Loaded>
      <p className="muted">
        {t('Have an account?')} <Link href={`/sign-in${location.search}`}>{t('Sign in')}</Link>
      </p>
    </Entrance>
  );
}

function SignUpForm() {
  return (
    <Form onSubmit={(text) => createAccount(text).then(() => signIn(text('username'), text('password')))}>
      <NewAccountFields />
      <FormError />
      <Submit>{t('Create account')}</Submit>
    </Form>
  );
}
