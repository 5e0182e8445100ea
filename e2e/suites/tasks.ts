import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { Carethread } from '@carethread/client';
import { task as taskShape, taskCase, taskProcedure, taskReport, taskWindow } from '@carethread/contracts';
import { MAIN, runNode } from '../command.fixture';
import { FOR_EMBEDDED, SOON } from '../product.fixture';
import type { Product } from '../product.fixture';
import { plot, PLOTS, taskOf } from '../tasks.fixture';

const TSV = { 'content-type': 'text/tab-separated-values' };
const TREES = Array.from({ length: 24 }, (_, index) => `tree${index}x`);

const grovesOf = (prefix: string) => `tree\tgrove\n${TREES.map((tree, at) => `${tree}\t${prefix}${at}`).join('\n')}\n`;
const whereIs = (tree: string) => `In which grove does ${tree} stand?`;

export function tasksSuite(product: Product) {
  const { api } = product;

  it('learns from verified cases, answers with evidence, and scores its answers', async () => {
    const task = await taskOf(api);
    expect(await task.ask({ moisture: 75 })).toMatchObject({
      answer: null,
      confidence: 0,
      evidence: { basis: 'none' },
    });
    expect((await task.post('consolidations')).log).toMatchObject([{ action: 'kept' }]);
    await task.learnPlots(20);
    expect(await task.ask(plot(30).fields)).toMatchObject({ answer: 'wet', evidence: { basis: 'cases', cases: 20 } });

    const window = taskWindow.parse(await task.post('consolidations'));
    expect(window).toMatchObject({ cause: 'request', considered: 20, revision: 1, log: [{ action: 'revised' }] });
    expect(window.evidence.chosen.accuracy).toBeGreaterThan(window.evidence.baseline.accuracy);
    expect((await task.post('consolidations')).log).toMatchObject([{ action: 'kept' }]);
    expect(taskProcedure.parse(await task.get('procedure'))).toMatchObject({ status: 'current', revisions: [window] });

    const { outcome: _outcome, ...asked } = plot(31);
    const first = taskCase.parse(await task.post('cases', asked));
    expect(first).toMatchObject({ answer: 'dry', evidence: { basis: 'procedure', revision: 1 } });
    expect(first.notice).toMatch(/not a diagnosis/);
    expect(first.confidence).toBeGreaterThan(0.5);
    expect(first.evidence.similar[0]).toMatchObject({ id: expect.stringMatching(/^p\d+$/), outcome: 'dry' });
    expect(await task.post('cases/p31/outcome', { outcome: 'wet' })).toMatchObject({
      status: 'verified',
      answer: 'dry',
    });

    expect(await task.post('cases', asked)).toEqual(first);
    expect(await task.post('cases', plot(3))).toMatchObject({ status: 'verified', outcome: 'dry' });
    expect((await task.send('POST', 'cases', { ...plot(3), outcome: 'wet' })).status).toBe(409);
    expect(taskShape.parse(await task.get())).toMatchObject({ cases: 23, verified: 21, revision: 1 });
    expect(await task.get('cases?status=verified&limit=1')).toMatchObject({
      total: 21,
      next: '1',
      items: [{ id: 'p31' }],
    });
    expect((await task.get('cases/p31')).content).toEqual({ fields: asked.fields });
    expect(taskReport.parse(await task.get('report'))).toMatchObject({
      scored: 1,
      accuracy: 0,
      confusion: { labels: ['wet', 'dry'], rows: [{ answers: [0, 1] }, { answers: [0, 0] }] },
    });

    await task.post('cases/p31/outcome', { outcome: 'dry' });
    expect((await task.get('procedure')).recipe).toBeUndefined();
    await expect.poll(() => task.get('procedure'), SOON).toMatchObject({ status: 'current', revision: 2 });
    expect(await task.get('cases/p31')).toMatchObject({ outcome: 'dry', earlierOutcomes: [{ outcome: 'wet' }] });
    expect((await task.get('report')).accuracy).toBe(1);
    expect((await api.call('GET', '/v1/audit?limit=1')).items[0].task).toBe(task.id);
    expect(JSON.stringify(await api.call('GET', '/v1/subjects?limit=1000'))).not.toContain(task.id);

    const stranger = product.as((await api.call('POST', '/v1/tenants', { name: 'Next door' })).apiKey);
    expect((await stranger.send('GET', `${task.path}/cases`)).status).toBe(404);
    expect((await (await taskOf(stranger, PLOTS, task.id)).ask(asked.fields)).answer).toBeNull();

    expect((await api.send('PUT', task.path, { ...PLOTS, labels: ['wet', 'damp'] })).status).toBe(409);
    expect((await api.send('PUT', task.path, { ...PLOTS, modality: 'image' })).status).toBe(409);
    expect((await task.send('POST', 'cases', { id: 'x', fields: { moisure: 70 } })).body.detail).toMatch(/their names/);
    expect((await api.send('DELETE', task.path)).status).toBe(204);
    expect((await (await taskOf(api, PLOTS, task.id)).ask(asked.fields)).answer).toBeNull();
  });

  const file = { name: 'scan.png', base64: Buffer.from('not a picture').toString('base64') };
  it.each([
    ['table', { fields: { moisture: 1 }, outcome: 'damp' }, 400, /outcome: "damp" is not one of.*"wet"/],
    ['table', { fields: { moisture: [1] } }, 400, /fields\.moisture/],
    ['table', { sequence: 'MKV' }, 400, /fields: is missing/],
    ['table', { fields: { moisture: 1 }, file }, 400, /file: .*takes only fields/],
    ['table', { fields: { moisture: 1 }, subject: 'nobody' }, 404, /no such subject/],
    ['image', { file: { name: 'a.png', base64: '***' } }, 400, /file\.base64/],
    ['image', { file, outcome: 'wet' }, 422, /PNG/],
    ['volume', { file }, 422, /npy/i],
  ])('refuses a bad case of a task of modality %s, and keeps nothing: %j', async (modality, body, status, detail) => {
    const task = await taskOf(api, { ...PLOTS, modality });
    expect((await task.send('POST', 'cases', { id: 'c', ...body })).body).toMatchObject({
      status,
      detail: expect.stringMatching(detail),
    });
    expect((await task.send('GET', 'cases/c')).status).toBe(404);
  });

  it('answers later when asked to, and keeps the reason for a refusal until the id is used again', async () => {
    const task = await taskOf(api);
    const later = await task.send('POST', 'cases', { id: 'c', fields: { mass: 1e300 } }, { prefer: 'respond-async' });
    expect(later.status).toBe(202);
    await expect
      .poll(() => api.call('GET', later.headers.get('location')), SOON)
      .toMatchObject({ status: 'refused', detail: expect.stringContaining('mass') });
    expect(await task.post('cases', { ...plot(0), id: 'c' })).toMatchObject({ status: 'verified' });
  });

  it('looks questions up in a table, and in its replacement from then on', async () => {
    const carethread = new Carethread({ url: `http://127.0.0.1:${product.port}`, key: product.key });
    const [task, definition] = [
      carethread.task('groves'),
      { title: 'Groves', modality: 'question', references: ['groves'] },
    ];
    await expect(task.put(definition)).rejects.toThrow(/references\[0\]: there is no such table/);
    expect((await api.send('PUT', '/v1/references/groves', 'tree\tgrove\n', TSV)).status).toBe(422);
    const table = await api.call('PUT', '/v1/references/groves', grovesOf('north'), TSV);
    expect(table).toMatchObject({ columns: ['tree', 'grove'], rows: 24, version: 1 });
    expect(await carethread.putReference('groves', grovesOf('north'))).toEqual(table);
    await task.put(definition);
    for (const [at, tree] of TREES.slice(0, 12).entries()) await task.learn({ question: whereIs(tree) }, `north${at}`);
    await task.consolidate();

    expect(await task.answer({ question: whereIs('tree20x') })).toMatchObject({
      answer: 'north20',
      evidence: { lookups: [{ table: 'groves', rows: [{ cells: { grove: 'north20' } }] }] },
    });
    expect((await task.answer({ question: 'Who won the regatta?' })).answer).toBeNull();
    await carethread.putReference('groves', grovesOf('north').replace('north21', 'south21'));
    expect((await task.answer({ question: whereIs('tree21x') })).answer).toBe('south21');
    await expect(carethread.deleteReference('groves')).rejects.toMatchObject({ code: 'conflict' });
    await task.erase();
    await carethread.deleteReference('groves');
  });

  it.runIf(FOR_EMBEDDED)('runs a folder of cases from the command line', async () => {
    const root = mkdtempSync(join(tmpdir(), 'carethread-tasks-'));
    onTestFinished(() => rmSync(root, { recursive: true }));
    mkdirSync(join(root, 'allotments'));
    writeFileSync(join(root, 'allotments/task.json'), JSON.stringify(PLOTS));
    const lines = Array.from({ length: 16 }, (_, at) => {
      const { outcome, ...rest } = plot(at);
      return JSON.stringify({ ...rest, label: at < 15 ? outcome : undefined, split: at < 12 ? 'learn' : 'test' });
    });
    const run = (more: string[], ...flags: string[]) => {
      writeFileSync(join(root, 'allotments/cases.jsonl'), [...lines, ...more].join('\n'));
      const env = { CARETHREAD_DATA_DIR: product.folder, CARETHREAD_API_KEY: product.key };
      return runNode([MAIN, 'tasks', root, ...flags], env);
    };

    expect(await run(['{"id": '])).toMatchObject({ code: 2, err: expect.stringMatching(/line 17: is not valid JSON/) });
    expect((await api.send('GET', '/v1/tasks/allotments')).status).toBe(404);
    const { code, out, err } = await run(['{"id": "huge", "fields": {"moisture": 1e300}}'], '--json');
    expect([code, JSON.parse(err).error.detail]).toEqual([2, expect.stringMatching(/line 17: .*moisture/)]);
    expect(JSON.parse(out)).toMatchObject({
      learned: 12,
      refused: 1,
      scored: 3,
      accuracy: 1,
      answers: [{ answer: 'dry' }],
    });
    expect(await run([])).toMatchObject({ code: 0, out: expect.stringMatching(/answered 3: accuracy 100\.0%/) });
  });
}
