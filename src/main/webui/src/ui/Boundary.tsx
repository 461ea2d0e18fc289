import { Component, Suspense, type ReactNode } from 'react';
import { t } from '../i18n';
import { Failure, Loading } from './states';

/** Waits for code that is loaded on demand. After an upgrade that code is gone, and only a reload helps. */
export class Boundary extends Component<{ fallback?: ReactNode; children: ReactNode }, { failed: boolean }> {
  state = { failed: false };

  static getDerivedStateFromError() {
    return { failed: true };
  }

  render() {
    const { fallback = <Loading />, children } = this.props;
    if (this.state.failed) {
      return <Failure error={new Error(t('The console may have been updated.'))} retry={() => location.reload()} />;
    }
    return <Suspense fallback={fallback}>{children}</Suspense>;
  }
}
