import react from '@vitejs/plugin-react';
import { readdirSync, writeFileSync } from 'node:fs';
import { defineConfig, type Plugin } from 'vite';
import { compression } from 'vite-plugin-compression2';

// Straight onto the class path, so that the assets of an older build are not left there.
const site = '../../../target/classes/dev/shortline/console/site';

/** The server reads this list, since a native image cannot list a directory of its class path. */
const fileList: Plugin = {
  name: 'file-list',
  apply: 'build',
  closeBundle(error) {
    if (error) return;
    const files = readdirSync(site, { recursive: true, encoding: 'utf8' }).filter((name) => name.includes('.'));
    writeFileSync(`${site}/files.txt`, files.sort().join('\n'));
  },
};

export default defineConfig({
  base: '/app/',
  plugins: [react(), compression({ algorithms: ['gzip', 'brotliCompress'], include: /\.(js|css)$/ }), fileList],
  build: {
    outDir: site,
    emptyOutDir: true,
    // The content security policy allows no data: addresses.
    assetsInlineLimit: 0,
    license: { fileName: 'licenses.txt' },
    reportCompressedSize: false,
    // The budget is on compressed bytes, and a browser test holds it.
    chunkSizeWarningLimit: 700,
  },
  server: { proxy: { '/api': `http://127.0.0.1:${process.env.SHORTLINE_PORT ?? '8080'}` } },
});
