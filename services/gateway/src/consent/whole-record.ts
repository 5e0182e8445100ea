import { applyDecorators, SetMetadata } from '@nestjs/common';
import { ApiExtension } from '@nestjs/swagger';

export const WHOLE_RECORD = Symbol('whole record');

/** For a route that cannot leave out what is withheld: it refuses a restricted caller. */
export const NeedsWholeRecord = () =>
  applyDecorators(SetMetadata(WHOLE_RECORD, true), ApiExtension('x-whole-record', true));
