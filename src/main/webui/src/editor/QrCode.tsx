import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import { useState } from 'react';
import { api, body } from '../api/client';
import type { Link } from '../api/types';
import { t } from '../i18n';
import { saveFile } from '../transfer/saveFile';
import { Button } from '../ui/Button';
import { Options, SelectField, TextField } from '../ui/Field';
import { Loaded } from '../ui/states';
import { attempt } from '../ui/toast';
import { useSettled } from '../ui/useSettled';

const start = { color: '#000000', background: '#ffffff', level: 'M', size: '1024', margin: '4' };

function draw(link: Link, look: typeof start, format: 'svg' | 'png') {
  const query = { ...look, format, level: look.level as 'M', size: Number(look.size), margin: Number(look.margin) };
  return body(api.GET('/links/{id}/qr', { params: { path: { id: link.id }, query }, parseAs: 'blob' }));
}

export function QrCode({ link }: { link: Link }) {
  const [look, setLook] = useState(start);
  const settled = useSettled(look, 150);
  const picture = useQuery({
    queryKey: ['qr', link.shortUrl, settled],
    queryFn: () => draw(link, settled, 'png'),
    placeholderData: keepPreviousData,
  });
  const field = (name: keyof typeof look) => ({
    name,
    value: look[name],
    onChange: (event: { target: { value: string } }) => setLook({ ...look, [name]: event.target.value }),
  });
  const download = (format: 'svg' | 'png') =>
    attempt(draw(link, look, format).then((file) => saveFile(file, `${link.code}.${format}`)));

  return (
    <div className="form sheet-body">
      <div className="qr">
        <Loaded query={picture} rows={3}>
          {(blob) => <Picture blob={blob} />}
        </Loaded>
      </div>
      <div className="pair">
        <TextField {...field('color')} label={t('Colour')} type="color" />
        <TextField {...field('background')} label={t('Background')} type="color" />
        <SelectField {...field('level')} label={t('Error correction')}>
          <Options labels={{ L: '7%', M: '15%', Q: '25%', H: '30%' }} />
        </SelectField>
        <SelectField {...field('size')} label={t('Size in pixels')}>
          <Options labels={{ 256: '256', 512: '512', 1024: '1024', 2048: '2048' }} />
        </SelectField>
        <SelectField {...field('margin')} label={t('Margin')}>
          <Options labels={{ 0: t('None'), 2: t('Narrow'), 4: t('Standard') }} />
        </SelectField>
      </div>
      <div className="actions">
        <Button icon={Download} onClick={() => download('svg')}>
          SVG
        </Button>
        <Button icon={Download} tone="primary" onClick={() => download('png')}>
          PNG
        </Button>
      </div>
    </div>
  );
}

function Picture({ blob }: { blob: Blob }) {
  function show(image: HTMLImageElement) {
    const url = URL.createObjectURL(blob);
    image.src = url;
    return () => URL.revokeObjectURL(url);
  }
  return <img ref={show} alt={t('QR code')} />;
}
