import type { TooltipContentProps } from 'recharts';
import { formatNumber } from '../i18n/format';

export const axis = { axisLine: false, tickLine: false, tick: { fill: 'var(--muted)', fontSize: 12 } };

/** A tooltip's content. `heading` names the point from its place on the axis. */
export function tip(unit: string, heading: (label: string) => string = String) {
  return function Tip({ label, payload }: TooltipContentProps) {
    const point = payload.find(({ dataKey }) => dataKey === 'value');
    return (
      point && (
        <div className="tip" role="status">
          <span className="muted">{heading(String(label))}</span>
          <span>
            {unit} <strong>{formatNumber(Number(point.value))}</strong>
          </span>
        </div>
      )
    );
  };
}
