import { useMutation } from '@tanstack/react-query';
import { createContext, use, useEffect, useRef, type ComponentProps } from 'react';
import { Refusal } from '../api/problem';
import { Button, type ButtonProps } from './Button';
import { Notice } from './Notice';

const Outcome = createContext<{ busy: boolean; error: Error | null }>({ busy: false, error: null });

interface Props extends Omit<ComponentProps<'form'>, 'onSubmit'> {
  onSubmit: (text: (name: string) => string, form: HTMLFormElement) => Promise<unknown>;
}

/** Sends once at a time, and hands the server's refusal to the fields that it names. */
export function Form({ onSubmit, onInput, className = 'form', children, ...rest }: Props) {
  const element = useRef<HTMLFormElement>(null);
  const { mutate, reset, isPending, error } = useMutation({
    mutationFn: (form: HTMLFormElement) => onSubmit(reader(form), form),
  });
  useEffect(() => {
    if (error) reveal(element.current?.querySelector('[aria-invalid=true]'));
  }, [error]);

  return (
    <form
      ref={element}
      className={className}
      onSubmit={(event) => {
        event.preventDefault();
        if (!isPending) mutate(event.currentTarget);
      }}
      onInput={(event) => {
        if (error) reset();
        onInput?.(event);
      }}
      onInvalid={(event) => unfold(event.target as HTMLElement)}
      {...rest}
    >
      <Outcome value={{ busy: isPending, error }}>{children}</Outcome>
    </form>
  );
}

function reader(form: HTMLFormElement) {
  const data = new FormData(form);
  return (name: string) => (data.get(name) as string | null) ?? '';
}

function unfold(field: HTMLElement) {
  field.closest('details')?.setAttribute('open', '');
}

function reveal(field?: Element | null) {
  if (!(field instanceof HTMLElement)) return;
  unfold(field);
  field.focus();
}

/** The server's message about a field, or about one of its elements. */
export function useFieldError(name: string) {
  const { error } = use(Outcome);
  const errors = error instanceof Refusal ? error.errors : [];
  return errors.find(({ field }) => field === name || field.startsWith(`${name}[`))?.detail;
}

/** The message of a failure. The style sheet hides it when a field shows it already. */
export function FormError() {
  const { error } = use(Outcome);
  return (
    error && (
      <Notice tone="danger" className="form-error">
        {error.message}
      </Notice>
    )
  );
}

export function Submit(props: ButtonProps) {
  return <Button type="submit" tone="primary" busy={use(Outcome).busy} {...props} />;
}
