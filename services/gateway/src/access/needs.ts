import { applyDecorators, SetMetadata } from '@nestjs/common';
import { ApiExtension, ApiHeader } from '@nestjs/swagger';
import { PURPOSE_HEADER, PURPOSES } from '@carethread/contracts';
import type { Permission } from '@carethread/contracts';

export const NEEDS = Symbol('needs');

/**
 * The permissions that a route needs, all of them; with none, any valid key will do.
 * A route without this decorator is refused to everyone.
 */
export const Needs = (...permissions: Permission[]) =>
  applyDecorators(
    SetMetadata(NEEDS, permissions),
    ApiExtension('x-permissions', permissions),
    ApiHeader({
      name: PURPOSE_HEADER,
      required: false,
      enum: [...PURPOSES],
      description: 'Why, for the access log. Each role has a default.',
    }),
  );
