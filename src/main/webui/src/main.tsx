import '@fontsource-variable/geist/wght.css';
import './styles/index.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './App';
import { loadTranslations } from './i18n';
import { applyTheme } from './shell/theme';

applyTheme();
void loadTranslations().then(() => {
  createRoot(document.getElementById('root') as HTMLElement).render(
    <StrictMode>
      <App />
    </StrictMode>,
  );
});
