// Runs one of Kafka's own command-line tools: `kafka.mjs acls …` is Kafka's `kafka-acls.sh …`.
import { spawn } from 'node:child_process';
import { mkdirSync, realpathSync } from 'node:fs';
import { installKafkaTools } from './install/kafka.mjs';
import { Children } from './processes/children.mjs';
import { JVM_OPTIONS } from './servers/kafka.mjs';

const TOOLS = new Map([
  ['console-producer', 'ConsoleProducer'],
  ['console-consumer', 'consumer.ConsoleConsumer'],
  ['acls', 'AclCommand'],
  ['topics', 'TopicCommand'],
]);

async function installed() {
  const cache = new URL('../../.cache/stack', import.meta.url);
  mkdirSync(cache, { recursive: true });
  const children = new Children();
  return installKafkaTools(children, realpathSync(cache)).finally(() => children.stop());
}

try {
  const [name, ...args] = process.argv.slice(2);
  if (!TOOLS.has(name)) throw new Error(`usage: node tools/stack/kafka.mjs ${[...TOOLS.keys()].join('|')} [OPTION...]`);
  const { java, classPath } = await installed();
  const options = [...JVM_OPTIONS, '-Dorg.slf4j.simpleLogger.defaultLogLevel=warn', '-Dfile.encoding=UTF-8'];
  const tool = spawn(java, [...options, '-cp', classPath, `org.apache.kafka.tools.${TOOLS.get(name)}`, ...args], {
    stdio: 'inherit',
  });
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => tool.kill(signal));
  tool.on('exit', (code) => process.exit(code ?? 1));
} catch (error) {
  process.stderr.write(`stack: ${error.message}\n`);
  process.exit(1);
}
