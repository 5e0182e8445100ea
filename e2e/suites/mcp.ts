import { randomUUID } from 'node:crypto';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { expect, it, onTestFinished } from 'vitest';
import { MAIN } from '../command.fixture';
import type { Product } from '../product.fixture';

const TOOLS = ['remember', 'recall', 'explain', 'profile', 'forget', 'set_trigger', 'brief_me'];

export function mcpSuite(product: Product) {
  const overHttp = (key: string, query = '') =>
    new StreamableHTTPClientTransport(new URL(`http://127.0.0.1:${product.port}/v1/mcp${query}`), {
      requestInit: { headers: { authorization: `Bearer ${key}` } },
    });
  const transports = {
    http: async () => overHttp(product.key, `?subject=${(await product.api.subject()).id}`),
    stdio: async () =>
      new StdioClientTransport({
        command: process.execPath,
        args: [MAIN, 'mcp', '--data-dir', product.folder, '--subject', randomUUID()],
        env: { CARETHREAD_API_KEY: product.key },
      }),
  };
  async function connect(transport) {
    const client = new Client({ name: 'test', version: '1' });
    const faults = [];
    client.onerror = (error) => faults.push(error);
    await client.connect(transport);
    onTestFinished(() => client.close());
    const call = async (name: string, input = {}) => {
      const { isError, content, structuredContent } = await client.callTool({ name, arguments: input });
      if (isError) throw new Error(content[0].text);
      return structuredContent;
    };
    return { client, call, faults };
  }

  it.each(Object.entries(transports))('runs every tool over %s', async (_name, transportOf) => {
    const { client, call, faults } = await connect(await transportOf());
    expect((await client.listTools()).tools.map(({ name }) => name)).toEqual(TOOLS);
    await call('remember', { text: 'I am allergic to latex.' });
    const { recallId, text } = await call('recall', { query: 'Which gloves are safe with my allergies?' });
    expect(text).toMatch(/latex/i);
    expect((await call('explain', { recallId })).verdicts[0]).toMatchObject({ admitted: true });
    await call('set_trigger', { when: { event: 'visit' }, text: 'Mention the gloves' });
    expect(await call('brief_me')).toMatchObject({
      profile: { allergyStatus: 'listed' },
      triggers: [{ text: 'Mention the gloves' }],
    });
    await call('forget', { memoryId: (await call('profile')).allergies[0].id });
    expect((await call('profile')).allergies).toEqual([]);
    await expect(call('set_trigger', { when: { at: 'soon' }, text: 'x' })).rejects.toThrow(/when\.at: must be/);
    expect(faults).toEqual([]);
  });

  it("holds a caller to its key's rights, and logs each call as MCP's", async () => {
    const [own, other] = [await product.api.subject(), await product.api.subject()];
    const scopes = ['memory:read', 'memory:write'];
    const key = await product.api.call('POST', '/v1/keys', { role: 'subject', subjects: [own.id], scopes });
    const { call } = await connect(overHttp(key.apiKey));
    await call('remember', { text: 'I have asthma.' });
    await expect(call('profile', { subject: other.id })).rejects.toThrow(/no such subject/);
    await expect(call('remember', { text: 'Stop it.', speaker: 'clinician' })).rejects.toThrow(/may write only as/);
    await expect(call('forget', { memoryId: randomUUID() })).rejects.toThrow(/memory:forget/);
    const { items } = await product.api.call('GET', `/v1/audit?principal=${key.id}&subject=${own.id}`);
    expect(items.map(({ channel, outcome }) => `${channel} ${outcome}`).sort()).toEqual([
      'mcp allowed',
      'mcp refused',
      'mcp refused',
    ]);
  });

  it('refuses an unknown key, and what is not JSON-RPC', async () => {
    await expect(connect(overHttp('ct_unknown'))).rejects.toMatchObject({ code: 401 });
    const answer = await product.api.send(
      'POST',
      '/v1/mcp',
      { a: 1 },
      { accept: 'application/json, text/event-stream' },
    );
    expect(answer).toMatchObject({ status: 400, body: { error: { code: -32700 } } });
  });
}
