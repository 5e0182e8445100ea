import { parseAllDocuments } from 'yaml';

export const CHART = 'helm/carethread';
export const EXAMPLES = ['minimal', 'production', 'closed-network'];

/** Helm's options for an example, under the values that it is given as input. */
export const valuesOf = (example) => ['--values', `${CHART}/examples/${example}.yaml`, '--values', '-'];

export async function render({ helm }, example, values = {}, release = 'carethread') {
  const text = await helm(['template', release, CHART, ...valuesOf(example)], values);
  // Kubernetes reads YAML 1.1, in which 0440 is octal.
  return parseAllDocuments(text, { version: '1.1' })
    .map((document) => document.toJS())
    .filter(Boolean);
}

export const ofKind = (objects, kind) => objects.filter((object) => object.kind === kind);

/** The pod templates of Deployments, Jobs and CronJobs, by their container's name. */
export function podsOf(objects) {
  const templates = objects.flatMap(({ spec }) => spec?.template ?? spec?.jobTemplate?.spec.template ?? []);
  return Object.fromEntries(templates.map((template) => [template.spec.containers[0].name, template]));
}
