import { Link2, SlidersHorizontal } from 'lucide-react';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { useLocation } from 'wouter';
import { t } from '../i18n';
import { IconButton } from '../ui/Button';
import { openDialog } from '../ui/dialogs';
import { UrlField } from '../ui/Field';
import { Form, FormError, Submit } from '../ui/Form';
import { onDemand } from '../ui/onDemand';
import { isTaken, useShortcut } from '../ui/useShortcut';
import { createAndCopy } from './create';
import { LinkIcon } from './LinkIcon';
import { usePreview } from './preview';

const NewLink = onDemand(() => import('../editor/NewLink'), null);

export function Shortener({ groupId }: { groupId: string }) {
  const [typed, setTyped] = useState('');
  const url = typed.trim();
  const preview = usePreview(url);
  const input = usePaste(groupId, setTyped);
  useShortcut('c', () => input.current?.focus());

  async function shorten() {
    await createAndCopy({ url, groupId });
    setTyped((now) => (now === typed ? '' : now));
  }

  return (
    <Form className="shortener" onSubmit={shorten}>
      {preview?.iconUrl ? <LinkIcon url={url} iconUrl={preview.iconUrl} /> : <Link2 />}
      <UrlField
        ref={input}
        name="url"
        label={t('Long URL')}
        hideLabel
        required
        placeholder={t('Paste a long URL and press Enter')}
        hint={preview?.title}
        value={typed}
        onChange={(event) => setTyped(event.target.value)}
      />
      <div className="actions">
        <IconButton
          icon={SlidersHorizontal}
          label={t('New link with options')}
          onClick={() => openDialog(<NewLink start={{ url, groupId }} onCreated={() => setTyped('')} />)}
        />
        <Submit>{t('Shorten')}</Submit>
      </div>
      <FormError />
    </Form>
  );
}

/** A URL pasted anywhere on the page lands in the input. Several lines go to the page for many. */
function usePaste(groupId: string, setTyped: (text: string) => void) {
  const input = useRef<HTMLInputElement>(null);
  const [, navigate] = useLocation();
  const onPaste = useEffectEvent((event: ClipboardEvent) => {
    const text = event.clipboardData?.getData('text').trim();
    const inInput = event.target === input.current;
    if (!text || (isTaken(event) && !inInput)) return;
    if (text.includes('\n')) {
      event.preventDefault();
      navigate('/many', { state: { text, groupId } });
    } else if (!inInput) {
      event.preventDefault();
      setTyped(text);
      input.current?.focus();
    }
  });
  useEffect(() => {
    addEventListener('paste', onPaste);
    return () => removeEventListener('paste', onPaste);
  }, []);
  return input;
}
