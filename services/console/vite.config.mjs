import { defineConfig } from 'vite';

export default defineConfig({
  base: '/console/',
  resolve: { tsconfigPaths: true },
  build: {
    // The Content-Security-Policy admits no data: URLs.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    chunkSizeWarningLimit: 700,
    // "use client" means nothing without server components.
    rolldownOptions: { onLog: (level, log, pass) => log.code === 'MODULE_LEVEL_DIRECTIVE' || pass(level, log) },
  },
  server: { proxy: { '/v1': process.env.CARETHREAD_URL ?? 'http://127.0.0.1:8080' } },
});
