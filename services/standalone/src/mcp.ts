// Bundled apart from main.ts, so that other commands do not load the protocol.
import { once } from 'node:events';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { isJSONRPCNotification, isJSONRPCRequest } from '@modelcontextprotocol/sdk/types.js';
import type { Carethread } from '@carethread/client';
import { memoryServer } from '@carethread/mcp';
import type { MemoryServerOptions } from '@carethread/mcp';

/** Resolves once standard input has ended, and every request that it held is answered or cancelled. */
export async function serveOnStdio(client: Carethread, options: MemoryServerOptions): Promise<void> {
  const transport = new StdioServerTransport();
  const open = new Set<unknown>();
  let onAnswer = () => {};
  // The server calls the handler that it finds before its own.
  transport.onmessage = (message) => {
    if (isJSONRPCRequest(message)) open.add(message.id);
    else if (isJSONRPCNotification(message) && message.method === 'notifications/cancelled')
      open.delete(message.params?.['requestId']);
  };
  const send = transport.send.bind(transport);
  transport.send = async (message) => {
    await send(message);
    if ('id' in message) open.delete(message.id);
    onAnswer();
  };
  const server = memoryServer(client, options);
  await Promise.all([once(process.stdin, 'end'), server.connect(transport)]);
  while (open.size > 0) await new Promise<void>((resolve) => (onAnswer = resolve));
  await server.close();
}
