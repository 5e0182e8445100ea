// A bundle of its own, beside each one that holds this service.
import { parentPort, workerData } from 'node:worker_threads';
import { revise } from './revise';
import type { Order } from './revise';

parentPort?.postMessage(await revise(workerData as Order));
