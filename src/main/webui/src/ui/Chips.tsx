import { X } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { t } from '../i18n';
import { Field, Options, type Labelled } from './Field';

interface Props extends Labelled {
  values: string[];
  onChange: (values: string[]) => void;
}

/** A list of typed values. Enter adds one, and so does leaving the field, so that none is lost. */
export function ChipsField({
  values,
  onChange,
  suggestions = [],
  placeholder,
  ...field
}: Props & { suggestions?: string[]; placeholder?: string }) {
  function add(input: HTMLInputElement) {
    const value = input.value.trim();
    input.value = '';
    if (value && !values.includes(value)) onChange([...values, value]);
  }

  const onKeyDown: ComponentProps<'input'>['onKeyDown'] = (event) => {
    if (event.nativeEvent.isComposing) return;
    if (event.key === 'Enter' && event.currentTarget.value) {
      event.preventDefault();
      add(event.currentTarget);
    } else if (event.key === 'Backspace' && !event.currentTarget.value && !event.repeat) {
      onChange(values.slice(0, -1));
    }
  };

  return (
    <Field {...field}>
      {(control) => (
        <Chips values={values} onChange={onChange}>
          <input
            {...control}
            list={`${control.id}-list`}
            placeholder={placeholder ?? t('Type and press Enter')}
            autoComplete="off"
            onKeyDown={onKeyDown}
            onBlur={(event) => add(event.target)}
          />
          <datalist id={`${control.id}-list`}>
            {suggestions
              .filter((value) => !values.includes(value))
              .map((value) => (
                <option key={value} value={value} />
              ))}
          </datalist>
        </Chips>
      )}
    </Field>
  );
}

/** A list of values out of a fixed set. */
export function ChoicesField({ values, onChange, labels, ...field }: Props & { labels: Record<string, string> }) {
  return (
    <Field {...field}>
      {(control) => (
        <Chips values={values} onChange={onChange} labels={labels}>
          <select {...control} value="" onChange={(event) => onChange([...new Set([...values, event.target.value])])}>
            <option value="">{t('Choose…')}</option>
            <Options labels={labels} />
          </select>
        </Chips>
      )}
    </Field>
  );
}

function Chips({
  values,
  onChange,
  labels,
  children,
}: Pick<Props, 'values' | 'onChange'> & { labels?: Record<string, string>; children: ReactNode }) {
  return (
    <div className="chips">
      {values.map((value) => (
        <button
          key={value}
          type="button"
          className="badge neutral"
          aria-label={t('Remove {name}', { name: labels?.[value] ?? value })}
          onClick={() => onChange(values.filter((other) => other !== value))}
        >
          <span className="truncate">{labels?.[value] ?? value}</span>
          <X />
        </button>
      ))}
      {children}
    </div>
  );
}
