// Invented cases that any learner gets right: a plot is "wet" when its moisture is high, and "dry" when it is low.
import { randomUUID } from 'node:crypto';
import type { client } from './product.fixture';

export const PLOTS = { title: 'Garden plots', modality: 'table', labels: ['wet', 'dry'] };

export function plot(index: number) {
  const isWet = index % 2 === 0;
  const fields = {
    moisture: (isWet ? 70 : 20) + ((index * 7) % 11),
    slope: index % 5,
    soil: index % 3 ? 'loam' : null,
  };
  return { id: `p${index}`, fields, outcome: isWet ? 'wet' : 'dry' };
}

export async function taskOf(api: ReturnType<typeof client>, definition: object = PLOTS, id: string = randomUUID()) {
  const path = `/v1/tasks/${id}`;
  await api.call('PUT', path, definition);
  const post = (route: string, body: object = {}) => api.call('POST', `${path}/${route}`, body);
  return {
    id,
    path,
    post,
    get: (route = '') => api.call('GET', route ? `${path}/${route}` : path),
    send: (method: string, route: string, body?: object, headers?: object) =>
      api.send(method, `${path}/${route}`, body, headers),
    ask: (fields: object, more?: object) => post('cases', { id: randomUUID(), fields, ...more }),
    async learnPlots(count: number) {
      for (let index = 0; index < count; index++) await post('cases', plot(index));
    },
  };
}
