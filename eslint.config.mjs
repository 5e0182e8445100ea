import js from '@eslint/js';
import nx from '@nx/eslint-plugin';
import globals from 'globals';
import typescript from 'typescript-eslint';

const depConstraints = [
  {
    sourceTag: 'type:domain',
    onlyDependOnLibsWithTags: ['type:domain'],
    bannedExternalImports: ['@nestjs/*', '@electric-sql/*', 'kysely', 'pg', 'ioredis', 'bullmq', 'kafkajs'],
  },
  { sourceTag: 'type:platform', onlyDependOnLibsWithTags: ['type:domain', 'type:platform'] },
  {
    sourceTag: 'type:service',
    onlyDependOnLibsWithTags: ['type:domain', 'type:platform'],
    bannedExternalImports: ['@electric-sql/*', 'kysely', 'pg', 'ioredis', 'bullmq', 'kafkajs'],
  },
  { sourceTag: 'type:browser', onlyDependOnLibsWithTags: ['type:domain'] },
  { sourceTag: 'type:composition', onlyDependOnLibsWithTags: ['type:domain', 'type:platform', 'type:service'] },
];

export default typescript.config(
  { ignores: ['dist', 'coverage', '.cache', '.carethread', '.nx'] },
  js.configs.recommended,
  typescript.configs.recommended,
  {
    languageOptions: { globals: globals.node },
    plugins: { '@nx': nx },
    rules: {
      '@nx/enforce-module-boundaries': ['error', { depConstraints, allow: ['/package[.]json$', '/ports[.]mjs$'] }],
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
      'max-lines': ['error', { max: 400 }],
      eqeqeq: 'error',
    },
  },
);
