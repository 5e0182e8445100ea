export { memoryServer, type MemoryServerOptions } from './server';
