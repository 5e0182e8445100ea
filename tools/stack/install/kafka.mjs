import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { installFromConda } from './conda.mjs';
import { findProgram } from './find-program.mjs';
import { installOnce } from './step.mjs';

// Kafka's jars come with no logger bound.
const LOGGER = 'org.slf4j:slf4j-simple:1.7.36';
const VERSION = '4.1.2';
export const COPY_JARS = 'org.apache.maven.plugins:maven-dependency-plugin:3.8.1:copy-dependencies';
const OLDEST_JAVA = 17;

export const installKafka = (children, cacheDir) => installJars(children, cacheDir, 'kafka', 'kafka_2.13');

/** Kafka's own command-line clients. */
export const installKafkaTools = (children, cacheDir) => installJars(children, cacheDir, 'kafka-tools', 'kafka-tools');

async function installJars(children, cacheDir, name, artifact) {
  const artifacts = [`org.apache.kafka:${artifact}:${VERSION}`, LOGGER];
  const javaHome = systemJavaHome() ?? (await installJava(children, cacheDir));
  const folder = join(cacheDir, name);
  await installOnce(folder, artifacts, async (log) => {
    writeFileSync(join(folder, 'pom.xml'), pom(artifacts));
    await children.run({
      name: 'Maven',
      file: findProgram('mvn') ?? (await installMaven(children, cacheDir)),
      args: ['--batch-mode', '--strict-checksums', COPY_JARS, '-DincludeScope=runtime', '-DoutputDirectory=jars'],
      cwd: folder,
      env: { ...process.env, JAVA_HOME: javaHome },
      log,
    });
  });
  return { java: join(javaHome, 'bin', 'java'), classPath: join(folder, 'jars', '*') };
}

function systemJavaHome() {
  const candidates = [process.env.JAVA_HOME && join(process.env.JAVA_HOME, 'bin', 'java'), findProgram('java')];
  for (const java of candidates.filter(Boolean)) {
    const report = spawnSync(java, ['-XshowSettings:properties', '-version'], { encoding: 'utf8' }).stderr ?? '';
    const version = Number(/java\.specification\.version = (\d+)/.exec(report)?.[1]);
    if (version >= OLDEST_JAVA) return /java\.home = (.+)/.exec(report)?.[1];
  }
  return undefined;
}

async function installJava(children, cacheDir) {
  return join(await installFromConda(children, join(cacheDir, 'java'), ['openjdk=21']), 'lib', 'jvm');
}

async function installMaven(children, cacheDir) {
  return join(await installFromConda(children, join(cacheDir, 'maven'), ['maven=3.9']), 'bin', 'mvn');
}

export function pom(artifacts) {
  const coordinates = (artifact) => {
    const [group, name, version] = artifact.split(':');
    return `<groupId>${group}</groupId><artifactId>${name}</artifactId><version>${version}</version>`;
  };
  return `<project>
  <modelVersion>4.0.0</modelVersion>
  ${coordinates('carethread:stack:0')}
  <packaging>pom</packaging>
  <dependencies>
    ${artifacts.map((artifact) => `<dependency>${coordinates(artifact)}</dependency>`).join('\n    ')}
  </dependencies>
</project>
`;
}
