import { describe, expect, it } from 'vitest';
import { Lexicon } from '@carethread/clinical';
import type { Claim, Fact, Memory, SensitivityLabel } from '@carethread/contracts';
import { MemorySet } from '../memory-set';
import { episode, term } from '../recall/recall.fixture';
import { Labeller } from './labeller';
import { Screen } from './screen';
import { CONCEPTS } from './words';

const lexicon = Lexicon.standard();
const screenOf = (whole: MemorySet, ...withheld: SensitivityLabel[]) => Screen.of(whole, lexicon, { withheld });
const idsIn = ({ set }: Screen) => set.all().map(({ id }) => id);

const factOf = (id: string, text: string, claim: Claim, source: string): Fact => ({
  ...episode(id, '03-05', text),
  ...{ layer: 'L2', key: id, section: 'medications', claim, episodeIds: [source] },
});
const drug = (key: string, reason?: string): Claim => ({
  kind: 'medication',
  drug: term(key),
  change: 'taking',
  doses: [],
  reason,
});

describe('labels', () => {
  it.each([
    ['I take Zoloft at night', 'mental-health'],
    ['started sertralene', 'mental-health'],
    ['a Xanax before flights', 'mental-health'],
    ['我在吃舍曲林', 'mental-health'],
    ['最近总是不想活', 'mental-health'],
    ['phq-9', 'mental-health'],
    ['I am 12 weeks pregnant', 'reproductive-health'],
    ['这个月例假没来', 'reproductive-health'],
    ['Biktarvy once daily', 'hiv'],
    ['viral_load', 'hiv'],
    ['ＨＩＶ检测阴性', 'hiv'],
    ['two years sober', 'substance-use'],
    ['正在戒毒', 'substance-use'],
    ['BRCA2 came back positive', 'genetics'],
    ['做了基因检测', 'genetics'],
    ['methadone, and an SSRI', 'mental-health,substance-use'],
    ['metformin 500 mg, and a general check of my methods', ''],
    ['Add hives to the list; meal prep on Sundays', ''],
    ['physical therapy for a short period', ''],
    ['血压有点高，在吃氨氯地平', ''],
  ])('of %s', (text, labels) => expect(Labeller.of(lexicon).ofValue(text).join()).toBe(labels));

  it('list only concepts that exist', () => {
    expect(
      Object.values(CONCEPTS)
        .flat()
        .filter((id) => !lexicon.get(id)),
    ).toEqual([]);
  });
});

describe('a screen', () => {
  const memories: Memory[] = [
    episode('told', '03-05', 'I take metformin and sertraline. The zq group helps.'),
    episode('marked', '03-06', 'I take ramipril.', { labels: ['mental-health'] }),
    factOf('metformin', 'metformin', drug('metformin'), 'told'),
    factOf('sertraline', 'sertraline', drug('sertraline'), 'told'),
    factOf('group', 'The zq group', { kind: 'routine', topic: 'zq', text: 'The zq group' }, 'told'),
    factOf('ramipril', 'ramipril', drug('ramipril'), 'marked'),
  ];

  it('passes labels down, and spares a plain drug that was told beside a sensitive one', async () => {
    expect(idsIn(await screenOf(new MemorySet(memories), 'mental-health'))).toEqual(['metformin']);
    expect(idsIn(await screenOf(new MemorySet(memories), 'hiv'))).toHaveLength(memories.length);
  });

  it('keeps one set as memories come, so that its indexes are kept', async () => {
    const whole = new MemorySet(memories);
    const { set } = await screenOf(whole, 'mental-health');
    for (let day = 0; day < 250; day++) whole.put(episode(`e${day}`, '04-01', day % 2 ? 'A walk.' : 'A panic attack.'));
    expect((await screenOf(whole, 'mental-health')).set).toBe(set);
    expect(set.size).toBe(126);
  });

  it('drops a memory that gains a label', async () => {
    const whole = new MemorySet([factOf('propranolol', 'propranolol', drug('propranolol'), 'gone')]);
    expect(idsIn(await screenOf(whole, 'mental-health'))).toEqual(['propranolol']);
    whole.put(factOf('propranolol', 'propranolol', drug('propranolol', 'for anxiety'), 'gone'));
    expect(idsIn(await screenOf(whole, 'mental-health'))).toEqual([]);
  });
});
