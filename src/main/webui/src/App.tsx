import { CSPProvider } from '@base-ui/react/csp-provider';
import { QueryClientProvider } from '@tanstack/react-query';
import { Route, Router, Switch } from 'wouter';
import { SignIn } from './account/SignIn';
import { SignUp } from './account/SignUp';
import { SignedIn } from './account/SignedIn';
import { cache } from './api/cache';
import { Shell } from './shell/Shell';
import { Boundary } from './ui/Boundary';
import { Toasts } from './ui/Toasts';

export function App() {
  return (
    <CSPProvider disableStyleElements>
      <QueryClientProvider client={cache}>
        <Router base="/app">
          <Boundary>
            <Switch>
              <Route path="/sign-in" component={SignIn} />
              <Route path="/sign-up" component={SignUp} />
              <Route>
                <SignedIn>
                  <Shell />
                </SignedIn>
              </Route>
            </Switch>
          </Boundary>
          <Toasts />
        </Router>
      </QueryClientProvider>
    </CSPProvider>
  );
}
