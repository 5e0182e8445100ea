export { deviceEntries } from './entries';
export type { DeviceReader, Sample } from './sample';
export { firstRowsOf, unknownHeaderOf } from './table/csv';
export { tableReader } from './table/read-table';
export { unknownColumns } from './table/rows';
export { workbookSamples } from './table/workbook';
export { APPLE_HEALTH, appleHealthReader } from './vendors/apple-health';
export { huaweiHealthReader } from './vendors/huawei-health';
