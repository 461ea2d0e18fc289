import { useState } from 'react';
import type { Report, Share } from '../api/types';
import { t } from '../i18n';
import { formatNumber, formatPercent } from '../i18n/format';
import { flag } from '../i18n/names';
import { Button } from '../ui/Button';
import { Tabs } from '../ui/Tabs';
import { changeAddress } from '../ui/useAddress';
import { dimensions, valueName, type Dimension } from './dimensions';
import type { Filters } from './selection';

const FOLDED = 7;

interface Props {
  tabs: [Dimension, ...Dimension[]];
  first?: Dimension;
  report: Report;
  filters: Filters;
}

/** Ranked lists, one to a tab. Choosing a value filters the whole page by it. */
export function Breakdown({ tabs, first = tabs[0], report, filters }: Props) {
  const [dimension, setDimension] = useState(first);
  const [unfolded, setUnfolded] = useState(false);
  const shares = report.breakdowns[dimension] ?? [];
  const most = Math.max(...shares.map((share) => share.clicks));
  const unfold = shares.length > FOLDED && (
    <Button tone="quiet" className="small" onClick={() => setUnfolded(!unfolded)}>
      {unfolded ? t('Show fewer') : t('Show all')}
    </Button>
  );
  return (
    <Tabs
      labels={Object.fromEntries(tabs.map((tab) => [tab, dimensions()[tab]]))}
      value={dimension}
      onChange={setDimension}
      aside={unfold}
    >
      <ol className="ranking">
        {shares.slice(0, unfolded ? undefined : FOLDED).map((share) => (
          <Rank
            key={share.value}
            {...{ dimension, share, most }}
            total={report.totals.clicks}
            chosen={filters[dimension] === share.value}
          />
        ))}
      </ol>
    </Tabs>
  );
}

interface RankProps {
  dimension: Dimension;
  share: Share;
  most: number;
  total: number;
  chosen: boolean;
}

function Rank({ dimension, share, most, total, chosen }: RankProps) {
  const name = valueName(dimension, share);
  return (
    <li>
      <button
        type="button"
        aria-pressed={chosen}
        disabled={share.value === 'other'}
        onClick={() => changeAddress({ [dimension]: chosen ? '' : share.value })}
      >
        <span className="rank-name">
          <span className="rank-bar" style={{ width: `${(100 * share.clicks) / most}%` }} />
          {dimension === 'country' && (
            <span className="flag" aria-hidden>
              {flag(share.value)}
            </span>
          )}
          <span className="truncate" title={name}>
            {name}
          </span>
        </span>{' '}
        <span>{formatNumber(share.clicks)}</span>{' '}
        <span className="rank-share">{formatPercent(share.clicks / total)}</span>
      </button>
    </li>
  );
}
