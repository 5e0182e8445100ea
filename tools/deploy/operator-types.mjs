// Stand-ins for the types of KEDA and the Prometheus operator, with only the fields that the chart should use.
const text = { type: 'string' };
const integer = { type: 'integer' };
const texts = { type: 'object', additionalProperties: text };
const list = (items) => ({ type: 'array', items });
const object = (required, optional) => ({
  type: 'object',
  required: Object.keys(required),
  properties: { ...required, ...optional },
});

function definition(group, version, kind, spec) {
  const plural = `${kind.toLowerCase()}s`;
  const schema = { openAPIV3Schema: object({ spec }) };
  return {
    apiVersion: 'apiextensions.k8s.io/v1',
    kind: 'CustomResourceDefinition',
    metadata: { name: `${plural}.${group}` },
    spec: {
      group,
      scope: 'Namespaced',
      names: { kind, plural },
      versions: [{ name: version, served: true, storage: true, schema }],
    },
  };
}

const reference = object({ name: text });
const trigger = object({ type: text, metadata: texts }, { metricType: text, authenticationRef: reference });
const relabeling = object({ action: text, targetLabel: text }, { replacement: text, sourceLabels: list(text) });
const endpoint = object(
  { port: text },
  { path: text, interval: text, honorLabels: { type: 'boolean' }, relabelings: list(relabeling) },
);
const rule = object(
  { expr: { 'x-kubernetes-int-or-string': true } },
  { alert: text, record: text, for: text, keep_firing_for: text, labels: texts, annotations: texts },
);

export const OPERATOR_TYPES = [
  definition(
    'keda.sh',
    'v1alpha1',
    'ScaledObject',
    object(
      { scaleTargetRef: reference, triggers: list(trigger) },
      { minReplicaCount: integer, maxReplicaCount: integer },
    ),
  ),
  definition(
    'keda.sh',
    'v1alpha1',
    'TriggerAuthentication',
    object({ secretTargetRef: list(object({ parameter: text, name: text, key: text })) }),
  ),
  definition(
    'monitoring.coreos.com',
    'v1',
    'ServiceMonitor',
    object({ selector: object({ matchLabels: texts }), endpoints: list(endpoint) }),
  ),
  definition(
    'monitoring.coreos.com',
    'v1',
    'PrometheusRule',
    object({ groups: list(object({ name: text, rules: list(rule) }, { interval: text })) }),
  ),
];
