import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { pretrainedEncoders } from './pretrained-encoders';
import { TINY_DINOV2, TINY_ESM2 } from './tiny-models.fixture';

async function withHub(answer: (response: ServerResponse, file: string) => void) {
  const paths: string[] = [];
  const hub = createServer(({ url = '' }, response) => {
    paths.push(url);
    answer(response, basename(url));
  });
  await new Promise<void>((resolve) => hub.listen(0, '127.0.0.1', resolve));
  const cacheDir = mkdtempSync(join(tmpdir(), 'encoders-'));
  vi.stubEnv('HF_ENDPOINT', `http://127.0.0.1:${(hub.address() as AddressInfo).port}`);
  vi.stubEnv('no_proxy', '127.0.0.1');
  onTestFinished(() => {
    vi.unstubAllEnvs();
    hub.close();
    rmSync(cacheDir, { recursive: true });
  });
  const errors: string[] = [];
  const onUnavailable = ({ message }: Error) => errors.push(message);
  return { paths, errors, options: { cacheDir, imageModel: 'lab/tiny', proteinModel: 'lab/tiny', onUnavailable } };
}

/** The expected figures are every fourth place of what Hugging Face's PyTorch classes give for the same weights. */
function expectNear(vector: Float32Array | undefined, expected: number[]): void {
  expect(vector).toHaveLength(4 * expected.length);
  for (const [at, value] of expected.entries()) expect(Math.abs(vector![4 * at]! - value)).toBeLessThan(0.02);
}

describe('a pretrained encoder', () => {
  it('encodes a picture as the reference does, by name and then from the cache or a folder', async () => {
    const { paths, options } = await withHub((response, file) => response.end(TINY_DINOV2[file]));
    const picture = { width: 16, height: 16, rgb: Uint8Array.from({ length: 768 }, (_, at) => at * 37) };
    for (const imageModel of ['lab/tiny', 'lab/tiny', join(options.cacheDir, 'lab/tiny')]) {
      const encoder = await pretrainedEncoders({ ...options, imageModel }).image?.();
      expect(encoder).toMatchObject({ name: 'tiny/1', side: 16 });
      expectNear(await encoder?.encode(picture), [-0.364, -1.042, 0.899, 0.565, -0.617, -1.029, 0.887, 0.542]);
    }
    expect(paths).toEqual(['/lab/tiny/resolve/main/config.json', '/lab/tiny/resolve/main/model.safetensors']);
  });

  it('encodes a protein as the reference does, and a long one from an excerpt', async () => {
    const { options } = await withHub((response, file) => response.end(TINY_ESM2[file]));
    const encoder = await pretrainedEncoders(options).protein?.();
    const expected = [0.854, 0.598, -0.934, 0.421, 0.865, 0.614, -0.937, 0.416];
    expectNear(await encoder?.encode(`${'MKWVTFISLL'.repeat(3)}DEKDEL`), expected);
    expect(await encoder?.encode('MJ'.repeat(5001))).toEqual(await encoder?.encode('MJ'.repeat(95)));
  });

  it.each<[RegExp, (response: ServerResponse, file: string) => void]>([
    [/the hub answered 404/, (response) => response.writeHead(404).end()],
    [/JSON/, (response) => response.end('<html>Sign in</html>')],
    [
      /terminated/,
      (response) => response.writeHead(200, { 'content-length': 99 }).write('{', () => response.destroy()),
    ],
  ])('is gone without, told of once, and leaves nothing cached: %s', async (cause, answer) => {
    const { errors, options } = await withHub(answer);
    const { image } = pretrainedEncoders(options);
    expect([await image?.(), await image?.()]).toEqual([undefined, undefined]);
    expect(errors).toEqual([expect.stringMatching(cause)]);
    expect(readdirSync(join(options.cacheDir, 'lab/tiny'))).toEqual([]);
  });

  it('is not waited for long, and is used once it has come', async () => {
    const { options } = await withHub((response, file) => setTimeout(() => response.end(TINY_ESM2[file]), 50));
    const { protein } = pretrainedEncoders({ ...options, patienceMs: 1 });
    expect(await protein?.()).toBeUndefined();
    await expect.poll(async () => (await protein?.())?.name, { timeout: 60_000 }).toBe('tiny/1');
  });
});
