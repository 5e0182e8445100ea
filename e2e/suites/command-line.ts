import { randomUUID } from 'node:crypto';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { MAIN, runNode } from '../command.fixture';
import { listening } from '../product.fixture';
import type { Product } from '../product.fixture';

export function commandLineSuite(product: Product) {
  /** It is given no URL, so it finds the server through the data folder. */
  function commandFor(subject = randomUUID()) {
    const env = { CARETHREAD_DATA_DIR: product.folder, CARETHREAD_API_KEY: product.key, CARETHREAD_SUBJECT: subject };
    const run = (args: string[], input?: string) => runNode([MAIN, ...args], { ...env, LC_ALL: 'en_GB.UTF-8' }, input);
    const ok = async (args: string[], input?: string) => {
      const { code, out, err } = await run(args, input);
      expect(code, err).toBe(0);
      return out;
    };
    return { subject, run, ok, json: async (args, input?) => JSON.parse(await ok([...args, '--json'], input)) };
  }
  function scratchFolder() {
    const folder = mkdtempSync(join(tmpdir(), 'carethread-cli-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    return folder;
  }

  it("dates the profile on the subject's clock", async () => {
    const { subject, ok } = commandFor();
    await ok(['subjects', 'set', subject, '--time-zone', 'Asia/Shanghai']);
    await ok(['remember', '--at', '2025-03-01T07:00:00+08:00', 'I am allergic to latex.']);
    expect(await ok(['profile'])).toContain('since 2025-03-01');
  });

  it('takes a person from a first file to a move and an erasure', async () => {
    const { subject, run, ok, json } = commandFor();
    expect(await ok(['import'], readFileSync('examples/glucose.csv', 'utf8'))).toMatch(/28 accepted/);
    const talk = 'I am allergic to penicillin.\nWhat am I allergic to, and what was my last glucose?\n';
    expect(await ok(['chat'], talk)).toMatch(/You're allergic to penicillin.*7\.2 mmol/);
    expect(await ok(['recall', '--why', 'allergies'])).toMatch(/penicillin.*\n {2}why: /i);
    expect(await ok(['recall', 'glucose'])).toMatch(/mean 8\.0\d* mmol\/L; [\d.]+% within 3\.9–10 mmol\/L/);
    const { id } = await json(['triggers', 'add', '--every', 'P1D', 'Take', 'a', 'walk']);
    expect(await ok(['triggers'])).toContain(`${id}  Take a walk`);
    expect(await ok(['consolidate', '--dry-run'])).toMatch(/^Dry run/);

    const [file, copy] = [join(scratchFolder(), 'export.json'), commandFor()];
    await ok(['export', '--output', file]);
    await copy.ok(['import', '--restore', file]);
    await ok(['subjects', 'erase', subject, '--yes']);
    expect(await run(['profile'])).toMatchObject({ code: 4, out: '' });
    expect(await copy.ok(['profile'])).toMatch(/allergies:\n {2}.*penicillin/i);
  });

  it('keeps control characters in stored text from the terminal', async () => {
    const { ok, json } = commandFor();
    const text = 'Kite \u001b]0;title\u0007 \u009b2J \u202e day';
    expect((await json(['triggers', 'add', '--event', 'wind'], text)).then.text).toBe(text);
    await ok(['remember'], text);
    for (const args of [['triggers'], ['export'], ['recall', 'kite']])
      expect((await ok(args)).replaceAll('\n', '')).toMatch(/^[^\p{Cc}\u202e]*Kite[^\p{Cc}\u202e]*$/u);
  });

  it('makes a key that reaches one subject, and revokes it', async () => {
    const { subject, run, ok, json } = commandFor();
    const { id, apiKey, subjects } = await json(['keys', 'create', '--role', 'subject']);
    expect(subjects).toEqual([subject]);
    expect((await json(['doctor', '--key', apiKey])).checks).toContainEqual({
      name: 'key',
      status: 'ok',
      detail: 'role subject',
    });
    await ok(['keys', 'revoke', id]);
    const { code, err } = await run(['keys', '--key', apiKey, '--json']);
    expect([code, JSON.parse(err).error.code]).toEqual([3, 'unauthenticated']);
  });

  it.each([
    [['recal'], /Did you mean recall/],
    [['serve', '--port', '0'], /from 1 to 65535/],
    [['remember'], /give the text to remember/],
    [['import', 'no-such-file.csv'], /no-such-file.csv: cannot be read/],
    [['chat', '--at', 'noon', 'Hello'], /occurredAt: must be/],
  ])('exits with 2 and the cause for %j', async (args, cause) => {
    expect(await commandFor().run(args)).toMatchObject({ code: 2, out: '', err: expect.stringMatching(cause) });
  });

  it("sends a folder's key to no other server, even one on the port that it recorded", async () => {
    const keys = [];
    const stranger = await listening((request, response) =>
      response.end(void keys.push(request.headers.authorization)),
    );
    onTestFinished(() => void stranger.server.close());
    const [folder, url] = [scratchFolder(), `http://127.0.0.1:${stranger.port}`];
    const address = JSON.parse(readFileSync(join(product.folder, 'server.json'), 'utf8'));
    writeFileSync(join(folder, 'server.json'), JSON.stringify({ ...address, url }));
    writeFileSync(join(folder, 'api.key'), product.key);
    expect(await runNode([MAIN, 'profile', '--url', url, '--data-dir', folder], {})).toMatchObject({ code: 3 });
    expect(keys).toEqual([undefined]);
  });
}
