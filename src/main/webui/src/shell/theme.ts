import { stored } from '../stored';

export const theme = stored('theme');

export function applyTheme() {
  document.documentElement.dataset.theme = theme.get() ?? 'system';
}

theme.subscribe(applyTheme);
