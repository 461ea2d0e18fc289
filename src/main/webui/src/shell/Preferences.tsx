import { Languages } from 'lucide-react';
import { language, languages, setLanguage, t } from '../i18n';
import { IconButton } from '../ui/Button';
import { Menu, MenuChoice, MenuSeparator } from '../ui/Menu';
import { theme } from './theme';

export function PreferencesMenu() {
  return (
    <Menu trigger={<IconButton icon={Languages} label={t('Language and theme')} />}>
      <Preferences />
    </Menu>
  );
}

export function Preferences() {
  const themes: Record<string, string> = { system: t('System theme'), light: t('Light'), dark: t('Dark') };
  return (
    <>
      <MenuChoice label={t('Language')} labels={languages} value={language} onChange={setLanguage} />
      <MenuSeparator />
      <MenuChoice label={t('Theme')} labels={themes} value={theme.useValue() ?? 'system'} onChange={theme.set} />
    </>
  );
}
