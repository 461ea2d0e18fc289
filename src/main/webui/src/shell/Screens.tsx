import { Route, Switch } from 'wouter';
import { GroupPage } from '../groups/GroupPage';
import { AllLinks } from '../links/AllLinks';
import { Bin } from '../links/Bin';
import { onDemand } from '../ui/onDemand';
import { NotFound } from '../ui/states';

// Only the lists come with the first script.
const LinkPage = onDemand(() => import('../stats/LinkPage'));
const ManyLinks = onDemand(() => import('../transfer/ManyLinks'));
const Import = onDemand(() => import('../transfer/Import'));
const Settings = onDemand(() => import('../settings/Settings'));

export function Screens() {
  return (
    <Switch>
      <Route path="/" component={AllLinks} />
      <Route path="/groups/:id/:view?">{({ id, view }) => <GroupPage id={id} view={view} />}</Route>
      <Route path="/links/:id">{({ id }) => <LinkPage id={id} />}</Route>
      <Route path="/bin" component={Bin} />
      <Route path="/many">
        <ManyLinks />
      </Route>
      <Route path="/import">
        <Import />
      </Route>
      <Route path="/settings/:section?">{({ section }) => <Settings section={section} />}</Route>
      <Route component={NotFound} />
    </Switch>
  );
}
