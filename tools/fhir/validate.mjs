// Validates FHIR R4 files with HAPI, offline: `node tools/fhir/validate.mjs FILE...`. Needs Java 17 and Maven.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { COPY_JARS, pom } from '../stack/install/kafka.mjs';
import { installOnce } from '../stack/install/step.mjs';

const MODULES = ['validation', 'structures-r4', 'validation-resources-r4', 'caching-caffeine'];
const ARTIFACTS = MODULES.map((name) => `ca.uhn.hapi.fhir:hapi-fhir-${name}:7.6.1`);
const near = (path) => fileURLToPath(new URL(path, import.meta.url));
const folder = near('../../.cache/hapi');

const files = process.argv.slice(2);
if (files.length === 0) {
  console.error('Usage: node tools/fhir/validate.mjs FILE...');
  process.exit(2);
}

await installOnce(folder, ARTIFACTS, () => {
  writeFileSync(join(folder, 'pom.xml'), pom(ARTIFACTS));
  const args = ['--batch-mode', '--quiet', '--strict-checksums', COPY_JARS, '-DoutputDirectory=jars'];
  execFileSync('mvn', args, { cwd: folder, stdio: 'inherit' });
});

// A validator that has not loaded its profiles passes anything, so each run must also reject this.
const control = join(folder, 'invalid.json');
writeFileSync(control, JSON.stringify({ resourceType: 'Observation', status: 'nearly', code: { text: 'weight' } }));

const java = ['-XX:TieredStopAtLevel=1', '-XX:+UseSerialGC', '-cp', join(folder, 'jars', '*'), near('Validate.java')];
const errors = execFileSync('java', [...java, control, ...files], {
  encoding: 'utf8',
  stdio: 'pipe',
  maxBuffer: 2 ** 28,
}).split('\n');
const errorsIn = (file) => errors.filter((line) => line.startsWith(`${file}\t`));
if (errorsIn(control).length === 0) throw new Error('HAPI accepted a resource that is known to be invalid.');

for (const file of files) console.log([...errorsIn(file), `${file}: ${errorsIn(file).length} errors`].join('\n'));
process.exitCode = files.some((file) => errorsIn(file).length > 0) ? 1 : 0;
