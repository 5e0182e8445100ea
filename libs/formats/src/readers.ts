import { anamnesisReader, mem0Reader } from './agent-memory';
import { ccdaReader } from './ccda';
import { fhirReader } from './fhir';
import { hl7Reader } from './hl7';
import { pdfReader, textReader } from './notes';
import { appleHealthReader, type DeviceReader, huaweiHealthReader, tableReader } from './devices';
import type { Reader } from './reader';

/** Formats that say what they are: FHIR, HL7 v2, C-CDA, other memory engines. The first to recognise a file reads it. */
export const RECORD_READERS: readonly Reader[] = [fhirReader, ccdaReader, hl7Reader, anamnesisReader, mem0Reader];

/** Asked next. Tables are last, since only their headings say what they are. */
export const DEVICE_READERS: readonly DeviceReader[] = [appleHealthReader, huaweiHealthReader, tableReader];

/** Free text and PDF. They are asked last, and never about a table or the leaflets in a device's archive. */
export const NOTE_READERS: readonly Reader[] = [pdfReader, textReader];
