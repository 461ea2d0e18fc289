import { useEffect, useRef, useState } from 'react';
import { refresh } from '../api/cache';
import type { ImportResult } from '../api/types';
import { t } from '../i18n';
import { refreshLinks } from '../links/lists';
import { upload, type ImportOptions, type Kind } from './upload';

/** One import at a time: how far it is, and what came of it. Leaving the page stops it. */
export function useImport() {
  const [progress, setProgress] = useState<{ dryRun: boolean; sent: number }>();
  const [result, setResult] = useState<ImportResult>();
  const running = useRef<AbortController>(null);
  useEffect(() => () => running.current?.abort(), []);

  async function run(kind: Kind, file: File, options: ImportOptions & { dryRun: boolean }) {
    const { dryRun } = options;
    const { signal } = (running.current = new AbortController());
    setResult(undefined);
    setProgress({ dryRun, sent: 0 });
    try {
      setResult(await upload(kind, file, options, { signal, onSent: (sent) => setProgress({ dryRun, sent }) }));
    } catch (error) {
      if (!signal.aborted) throw error;
      if (!dryRun) throw new Error(t('Stopped. Importing the file again adds only what is missing.'), { cause: error });
    } finally {
      setProgress(undefined);
      refreshLinks();
      void refresh('report', 'clicks');
    }
  }

  return { progress, result, run, stop: () => running.current?.abort(), forget: () => setResult(undefined) };
}
