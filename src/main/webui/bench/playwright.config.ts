import { defineConfig } from '@playwright/test';
import tests from '../playwright.config';

/** For `./shortline bench screens`, which sets the variables that `screens.spec.ts` reads. */
export default defineConfig(tests, {
  testDir: '.',
  outputDir: '../../../../target/browser-tests',
  workers: 1,
  timeout: 600_000,
});
