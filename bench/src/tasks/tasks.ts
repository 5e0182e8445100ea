import { join } from 'node:path';
import type { Encoders } from '@carethread/cases';
import { pretrainedEncoders } from '@carethread/models';
import { readSettings } from '@carethread/runtime';
import { atLeast, progress, type Report, signed } from '../report/report';
import type { Workbench } from '../setup/workbench';
import { mean } from '../statistics/bootstrap';
import { type CaseSet, readCaseSets } from './case-sets';
import { accuracy, type Answered } from './measures';
import { caseLearner, cpuSeconds, encodeAll, questionLearner, replay } from './replay';
import { fullArm, type Measured, tablesOf } from './tables';

/** A case that went without a model still loading would be measured as if it had had it. */
const PATIENCE_MS = 3_600_000;

export async function tasks({ dataFolder }: Workbench): Promise<Report> {
  const settings = readSettings(process.env);
  const encoders = pretrainedEncoders({
    cacheDir: settings.CARETHREAD_MODEL_CACHE,
    imageModel: settings.CARETHREAD_IMAGE_MODEL,
    proteinModel: settings.CARETHREAD_PROTEIN_MODEL,
    patienceMs: PATIENCE_MS,
    onUnavailable: ({ message }) => progress(`${message}; measuring classical descriptors alone`),
  });
  const measured: Measured[] = [];
  for (const set of readCaseSets(join(dataFolder, 'tasks'))) {
    progress(`learning ${set.id}`);
    measured.push({
      name: set.id,
      forest: set.forest,
      commonest: commonestArm(set),
      ...(await measure(set, encoders)),
    });
  }
  const accuracies = measured.map((task) => accuracy(fullArm(task)));
  const forests = measured.map(({ forest }) => forest);
  const leads = accuracies.map((figure, at) => figure - forests[at]!);
  return {
    tables: tablesOf(measured),
    targets: [
      atLeast("Case sets: mean accuracy over the forests'", mean(accuracies) / mean(forests), 1.05),
      atLeast('Case sets: the least lead over a forest', Math.min(...leads), -0.05, signed),
    ],
  };
}

async function measure(set: CaseSet, encoders: Encoders): Promise<Omit<Measured, 'name' | 'forest' | 'commonest'>> {
  if (set.modality === 'question') return replay(set, await questionLearner(set));
  const started = cpuSeconds();
  const encoded = await encodeAll(set, set.modality, encoders);
  const msACase = ((cpuSeconds() - started) * 1000) / encoded.size;
  const replayed = await replay(
    set,
    caseLearner(set, (id) => encoded.get(id)!),
  );

  const vector = [...encoded.values()].flatMap(({ blocks }) => blocks).find((block) => 'vector' in block);
  if (!vector) return { ...replayed, msACase };
  const classical = caseLearner(set, (id) => ({ blocks: encoded.get(id)!.blocks.filter((block) => 'names' in block) }));
  return { ...replayed, msACase, pretrained: { name: vector.source, without: fullArm(await replay(set, classical)) } };
}

function commonestArm({ cases }: CaseSet): Answered[] {
  const learned = cases.filter(({ split }) => split === 'learn');
  const counts = new Map<string, number>();
  for (const { label } of learned) counts.set(label, (counts.get(label) ?? 0) + 1);
  const [answer = null, count = 0] = [...counts].sort((a, b) => b[1] - a[1])[0] ?? [];
  return cases
    .filter(({ split }) => split === 'test')
    .map(({ label }) => ({ outcome: label, answer, confidence: count / learned.length }));
}
