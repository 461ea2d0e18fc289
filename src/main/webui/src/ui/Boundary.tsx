import { Component, type ReactNode } from 'react';
import { t } from '../i18n';
import { Failure } from './states';

/** Catches a failure to load code on demand. After an upgrade that code is gone, and only a reload helps. */
export class Boundary extends Component<{ children: ReactNode }, { failed: boolean }> {
  state = { failed: false };

  static getDerivedStateFromError() {
    return { failed: true };
  }

  render() {
    if (this.state.failed) {
      return <Failure error={new Error(t('The console may have been updated.'))} retry={() => location.reload()} />;
    }
    return this.props.children;
  }
}
