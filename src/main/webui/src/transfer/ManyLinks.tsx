import { useState } from 'react';
import { useHistoryState } from 'wouter/use-browser-location';
import { useMe } from '../account/me';
import { api, body } from '../api/client';
import { describe } from '../api/problem';
import { GroupOptions } from '../groups/GroupOptions';
import { t } from '../i18n';
import { portions } from '../links/bulk';
import { DomainField } from '../links/DomainField';
import { refreshLinks } from '../links/lists';
import { useTags } from '../links/tags';
import { ChipsField } from '../ui/Chips';
import { SelectField, TextArea } from '../ui/Field';
import { Form, FormError, Submit } from '../ui/Form';
import { Page } from '../ui/Page';
import { ManyResults, type Result } from './ManyResults';

export default function ManyLinks() {
  const pasted = useHistoryState<{ text: string; groupId: string } | null>();
  const { defaultGroupId } = useMe();
  const [groupId, setGroupId] = useState(pasted?.groupId ?? defaultGroupId);
  const [text, setText] = useState(pasted?.text ?? '');
  const [tags, setTags] = useState<string[]>([]);
  const [results, setResults] = useState<Result[]>([]);
  const urls = text
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);

  /** Lines leave the box as they are answered, so that after a failure it holds exactly what is left to do. */
  async function shorten(domain: string) {
    let left = urls;
    for (const portion of portions(urls)) {
      const links = portion.map((url) => ({ url, groupId, domain: domain || null, tags }));
      const { items } = await body(api.POST('/links/batch', { body: { links } }));
      const answered = portion.map((url, row) => {
        const { link, problem } = items[row] ?? {};
        return { url, shortUrl: link?.shortUrl ?? '', problem: problem ? describe(problem) : '' };
      });
      setResults((earlier) => [...earlier, ...answered]);
      left = left.slice(portion.length);
      setText(left.join('\n'));
    }
  }

  return (
    <Page title={t('Shorten many')} subtitle={t('Paste a list of URLs, and get the short links as a spreadsheet.')}>
      <Form className="card form" onSubmit={(field) => shorten(field('domain')).finally(refreshLinks)}>
        <TextArea
          name="links"
          label={t('URLs, one on each line')}
          rows={8}
          wrap="off"
          spellCheck={false}
          required
          value={text}
          onChange={(event) => setText(event.target.value)}
        />
        <div className="pair three">
          <SelectField
            name="groupId"
            label={t('Group')}
            value={groupId}
            onChange={(event) => setGroupId(event.target.value)}
          >
            <GroupOptions />
          </SelectField>
          <DomainField />
          <ChipsField name="tags" label={t('Tags')} suggestions={useTags()} values={tags} onChange={setTags} />
        </div>
        <FormError />
        <div className="actions">
          <Submit>
            {urls.length ? t('Shorten {count} URL|Shorten {count} URLs', { count: urls.length }) : t('Shorten')}
          </Submit>
        </div>
      </Form>
      {results.length > 0 && <ManyResults results={results} />}
    </Page>
  );
}
