// npm's `prepare`: the usual build, and the SDK's types in files that need nothing of the sources.
import { fileURLToPath } from 'node:url';
import { unlessDone, sourcesIn } from '../prepare.mjs';

const fromRoot = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

async function buildTypes() {
  const [{ rollup }, { dts }] = await Promise.all([import('rollup'), import('rollup-plugin-dts')]);
  const bundle = await rollup({
    input: { index: fromRoot('libs/client/src/index.ts'), ai: fromRoot('libs/client/src/ai.ts') },
    external: ['zod', 'ai'],
    treeshake: { moduleSideEffects: false },
    plugins: [dts({ tsconfig: fromRoot('tsconfig.base.json'), compilerOptions: { stripInternal: true } })],
  });
  await bundle.write({ dir: fromRoot('dist/sdk'), entryFileNames: '[name].d.ts', chunkFileNames: 'shared.d.ts' });
  await bundle.close();
}

await unlessDone('dist/.typed', [...sourcesIn('libs/client'), ...sourcesIn('libs/contracts')], buildTypes);
