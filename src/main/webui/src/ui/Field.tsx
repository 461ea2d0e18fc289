import { useId, type ComponentProps, type ReactNode } from 'react';
import { useFieldError } from './Form';

export interface Labelled {
  /** The field's path in the API, by which the server's messages find it. */
  name: string;
  label: string;
  hint?: ReactNode;
  hideLabel?: boolean;
}

interface Control {
  id: string;
  name: string;
  'aria-invalid': boolean;
  'aria-describedby': string | undefined;
}

export function Field({
  name,
  label,
  hint,
  hideLabel,
  children,
}: Labelled & { children: (control: Control) => ReactNode }) {
  const id = useId();
  const error = useFieldError(name);
  const note = error || hint ? `${id}-note` : undefined;
  return (
    <div className="field">
      <label htmlFor={id} className={hideLabel ? 'unseen' : undefined}>
        {label}
      </label>
      {children({ id, name, 'aria-invalid': Boolean(error), 'aria-describedby': note })}
      {error && (
        <p id={note} className="field-error" role="alert">
          {error}
        </p>
      )}
      {hint && !error && (
        <p id={note} className="hint">
          {hint}
        </p>
      )}
    </div>
  );
}

export function TextField({ name, label, hint, hideLabel, ...input }: Labelled & ComponentProps<'input'>) {
  return (
    <Field {...{ name, label, hint, hideLabel }}>
      {(control) => <input autoComplete="off" {...control} {...input} />}
    </Field>
  );
}

/** Not `type="url"`: the server decides what an address is, and completes `example.com`. */
export function UrlField(props: Labelled & ComponentProps<'input'>) {
  return <TextField inputMode="url" autoCapitalize="none" spellCheck={false} placeholder="https://" {...props} />;
}

export function TextArea({ name, label, hint, hideLabel, ...area }: Labelled & ComponentProps<'textarea'>) {
  return <Field {...{ name, label, hint, hideLabel }}>{(control) => <textarea {...control} {...area} />}</Field>;
}

export function SelectField({ name, label, hint, hideLabel, ...select }: Labelled & ComponentProps<'select'>) {
  return <Field {...{ name, label, hint, hideLabel }}>{(control) => <select {...control} {...select} />}</Field>;
}

export function Switch({ name, label, hint, ...input }: Labelled & ComponentProps<'input'>) {
  return (
    <div className="switch">
      <Field {...{ name, label, hint }}>
        {(control) => <input type="checkbox" role="switch" {...control} {...input} />}
      </Field>
    </div>
  );
}

export function Options({ labels }: { labels: Record<string, string> }) {
  return Object.entries(labels).map(([value, label]) => (
    <option key={value} value={value}>
      {label}
    </option>
  ));
}
