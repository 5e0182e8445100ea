// The dashboard, the alerts and their pages name metrics in text, which no compiler follows.
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { parse } from 'yaml';
import { collectProcessMetrics, metrics, registry } from './metrics';

const read = (path) => readFileSync(new URL(`../../../${path}`, import.meta.url), 'utf8');
const rules = parse(read('deploy/monitoring/alerts.yml')).groups.flatMap((group) => group.rules);
const targets = JSON.parse(read('deploy/monitoring/grafana/dashboards/carethread.json')).panels.flatMap(
  (panel) => panel.targets ?? [],
);

/** Prometheus and kube-state-metrics make these. */
const OF_OTHERS = {
  metrics: ['up', 'kube_cronjob_status_last_schedule_time', 'kube_cronjob_status_last_successful_time'],
  labels: ['job', 'service', 'le', 'cronjob'],
};

collectProcessMetrics();
const labelsBySeries = new Map(
  registry.getMetricsAsArray().flatMap(({ name, type, labelNames }) => {
    const suffixes = type === 'histogram' ? ['_bucket', '_count', '_sum'] : [''];
    return suffixes.map((suffix) => [name + suffix, labelNames]);
  }),
);

/** The metrics and the labels that a query names and the product lacks. */
function unknownIn(query) {
  const bare = query.replace(/"[^"]*"|\[[^\]]*\]/g, '');
  const labelLists = /\bby \(([^)]*)\)|\{([^}]*)\}/g;
  const labels = [...bare.matchAll(labelLists)].flatMap(([, by, selector]) => (by ?? selector).match(/\w+/g));
  const words = bare.replace(labelLists, '').match(/\b[a-z_]\w*\b(?!\s*\()/g);
  const series = words.filter((word) => !['or', 'unless', ...OF_OTHERS.metrics].includes(word));
  const known = [...OF_OTHERS.labels, ...series.flatMap((name) => labelsBySeries.get(name) ?? [])];
  return [...series.filter((name) => !labelsBySeries.has(name)), ...labels.filter((label) => !known.includes(label))];
}

it('finds a metric or a label that does not exist', () => {
  expect(unknownIn('sum by (tenant) (rate(carethread_lag_total{job="x"}[5m])) > 1')).toEqual([
    'carethread_lag_total',
    'tenant',
  ]);
});

it('has alerts and a dashboard that name only what the product registers', () => {
  expect([...rules, ...targets].flatMap(({ expr }) => unknownIn(expr))).toEqual([]);
});

it.each(Object.values(metrics).map(({ name }) => name))('shows and documents %s', (name) => {
  expect(targets.map(({ expr }) => expr).join()).toContain(name);
  expect(read('docs/monitoring.md')).toContain(`\`${name.replace('carethread_', '')}\``);
});

it.each(rules)('has a runbook entry and a promtool test for $alert', ({ alert, annotations }) => {
  expect(annotations.runbook).toBe(`docs/runbook.md#${alert.toLowerCase()}`);
  expect(read('docs/runbook.md')).toContain(`\n## ${alert}\n`);
  expect(read('deploy/monitoring/alerts.test.yml')).toContain(`name: ${alert} fires\n`);
});
