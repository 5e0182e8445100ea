import { WebStandardStreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/webStandardStreamableHttp.js';
import { Controller, Delete, Get, MethodNotAllowedException, Post, Query, Res } from '@nestjs/common';
import { ApiBody, ApiExcludeEndpoint, ApiResponse, ApiTags } from '@nestjs/swagger';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { Carethread } from '@carethread/client';
import { callerId } from '@carethread/contracts';
import { memoryServer } from '@carethread/mcp';
import { Needs } from '../access/needs';
import { Answers } from '../http/documented';
import { innerFetch } from './inner-fetch';

/** Never looked up: the requests stay in this process. */
const INNER_URL = 'http://gateway.invalid';

const mcpQuery = z.strictObject({ subject: callerId.optional().describe('For the calls that name no subject.') });

const rpcMessage = z.looseObject({ jsonrpc: z.literal('2.0') });

function webRequestOf({ headers }: FastifyRequest): Request {
  const names = ['accept', 'content-type', 'mcp-protocol-version'].filter((name) => headers[name]);
  return new Request(INNER_URL, {
    method: 'POST',
    headers: Object.fromEntries(names.map((name) => [name, String(headers[name])])),
  });
}

function refuse(reply: FastifyReply): never {
  void reply.header('allow', 'POST');
  throw new MethodNotAllowedException('this server keeps no MCP sessions or streams: POST each message');
}

/** MCP's streamable HTTP without sessions, so that any replica can answer. Each tool's own routes check the key's rights. */
@ApiTags('MCP')
@Controller('v1/mcp')
export class McpController {
  @Post()
  @Needs()
  @Answers('Send a message of the Model Context Protocol', rpcMessage)
  @ApiBody({ schema: z.toJSONSchema(rpcMessage, { target: 'openapi-3.0' }) as object })
  @ApiResponse({ status: 202, description: 'A notification was taken.' })
  @ApiResponse({
    status: '4XX',
    description: 'A JSON-RPC error, or a problem.',
    content: { 'application/json': {}, 'application/problem+json': {} },
  })
  async exchange(
    @Query({ schema: mcpQuery }) { subject }: z.infer<typeof mcpQuery>,
    @Res({ passthrough: true }) reply: FastifyReply,
  ) {
    const { request } = reply;
    const key = request.headers.authorization?.split(' ').at(-1) ?? '';
    const client = new Carethread({ url: INNER_URL, key, retries: 0, fetch: innerFetch(request) });
    const server = memoryServer(client, subject === undefined ? {} : { defaultSubject: () => subject });
    const transport = new WebStandardStreamableHTTPServerTransport({ enableJsonResponse: true });
    await server.connect(transport);
    try {
      const response = await transport.handleRequest(webRequestOf(request), { parsedBody: request.body ?? null });
      void reply.status(response.status).headers(Object.fromEntries(response.headers));
      return (await response.text()) || undefined;
    } finally {
      await server.close();
    }
  }

  @Get()
  @Needs()
  @ApiExcludeEndpoint()
  listen(@Res({ passthrough: true }) reply: FastifyReply) {
    refuse(reply);
  }

  @Delete()
  @Needs()
  @ApiExcludeEndpoint()
  end(@Res({ passthrough: true }) reply: FastifyReply) {
    refuse(reply);
  }
}
