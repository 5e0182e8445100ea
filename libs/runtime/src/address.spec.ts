import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { findServer, ownAddress } from './address';

it('finds a server only while the recorded port proves to be its own', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'carethread-address-'));
  const server = createServer((request, response) => response.end(listener.prove(request.url.split('=')[1])));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.close().closeAllConnections();
    rmSync(folder, { recursive: true });
  });
  const { port } = server.address();
  const [own, usurper] = [ownAddress(folder, '0.0.0.0', port), ownAddress(folder, '0.0.0.0', port)];
  let listener = own;

  own.record();
  usurper.remove();
  expect(await findServer(folder)).toBe(`http://127.0.0.1:${port}`);
  listener = usurper;
  expect(await findServer(folder)).toBeUndefined();
  listener = own;
  own.remove();
  expect(await findServer(folder)).toBeUndefined();
});
