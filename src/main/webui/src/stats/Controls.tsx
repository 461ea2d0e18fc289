import { t } from '../i18n';
import { exportClicks } from '../transfer/exports';
import { ExportMenu } from '../transfer/ExportMenu';
import { Options } from '../ui/Field';
import { changeAddress } from '../ui/useAddress';
import { asDates, intervalOf, intervals, parameters, ranges, type Scope, type Selection } from './selection';

interface Props {
  scope: Scope;
  selection: Selection;
  showsLog: boolean;
  withBots: boolean;
  live: boolean;
}

export function Controls({ scope, selection, showsLog, withBots, live }: Props) {
  const chooseRange = (range: string) =>
    changeAddress({
      interval: '',
      ...(range === 'custom' ? { range: '', ...asDates(selection) } : { range, from: '', to: '' }),
    });
  const subject = scope.kind === 'links' ? { linkId: scope.id } : { groupId: scope.id };
  return (
    <div className="toolbar">
      <div className="segments">
        <button type="button" aria-pressed={!showsLog} onClick={() => changeAddress({ view: '' })}>
          {t('Overview')}
        </button>
        <button type="button" aria-pressed={showsLog} onClick={() => changeAddress({ view: 'log' })}>
          {t('Click log')}
        </button>
      </div>
      <select aria-label={t('Range')} value={selection.range} onChange={(event) => chooseRange(event.target.value)}>
        <Options labels={ranges()} />
      </select>
      {selection.range === 'custom' && (
        <>
          <DateInput name="from" label={t('From')} value={selection.from} />
          <DateInput name="to" label={t('To')} value={selection.to} />
        </>
      )}
      {!showsLog && (
        <select
          aria-label={t('Interval')}
          value={intervalOf(selection)}
          onChange={(event) => changeAddress({ interval: event.target.value })}
        >
          <Options labels={intervals(selection.range)} />
        </select>
      )}
      <span className="live push" data-live={live} title={t('Refreshes by itself')}>
        {selection.tz}
      </span>
      <ExportMenu run={(format) => exportClicks({ ...subject, ...parameters(selection), bots: withBots, format })} />
    </div>
  );
}

/** A date that is still being typed is not asked for. */
function DateInput({ name, label, value }: { name: string; label: string; value?: string }) {
  return (
    <input
      type="date"
      aria-label={label}
      min="1970-01-01"
      max="2400-01-01"
      required
      ref={(input) => {
        if (input && input !== document.activeElement) input.value = value ?? '';
      }}
      onChange={({ target }) => {
        if (target.validity.valid) changeAddress({ [name]: target.value }, { replace: true });
      }}
    />
  );
}
