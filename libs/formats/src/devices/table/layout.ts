import { metricOf, unitOf } from '@carethread/clinical';
import type { Mapping } from '../../reader';
import { type Measure, measureOf, type Role, roleOf, timeOfMetric, unitIn } from './headings';
import { type Vendor, vendorOf } from './vendors';
import { folded } from './vocabulary';

/** What a header row says of the rows under it. */
export interface Layout {
  header: readonly string[];
  /** The cells of the rows above it. */
  titles: readonly string[];
  vendor: Vendor;
  /** The columns with each role, in the order in which to try them. */
  roles: Partial<Record<Role, number[]>>;
  /** For a wide table. A long one has a `label` and a `value` instead. */
  measures: (Measure & { column: number })[];
}

const MAX_COLUMNS = 300;

/** Nothing unless the cells name a time and something measured. */
export function layoutOf(header: readonly string[], titles: readonly string[], mapping?: Mapping): Layout | undefined {
  if (header.length < 2) return undefined;
  const roles: Layout['roles'] = {};
  const names = header.slice(0, MAX_COLUMNS).map((cell) => (/\p{L}/u.test(cell) ? cell : ''));
  names.forEach((name, column) => {
    const role = roleOf(name);
    if (role) (roles[role] ??= []).push(column);
  });
  const vendor = () => vendorOf([...titles, ...header]);
  if (mapping) {
    const mapped = mappedColumns(header, mapping);
    return mapped && { header, titles, vendor: vendor(), ...mapped, roles: { ...helping(roles), ...mapped.roles } };
  }
  for (const { role, column } of timesOfOneMetric(names, roles)) roles[role] ??= [column];
  if (!roles.date && !roles.time && !roles.start) return undefined;
  const times = [roles.date, roles.time, roles.start, roles.end].flat();
  const measures = names.flatMap((name, column) => {
    const measure = times.includes(column) ? undefined : measureOf(name);
    return measure ? [{ ...measure, column }] : [];
  });
  if (measures.length === 0 && !(roles.label && roles.value)) return undefined;
  // Stages are added up only where no column gives the whole night.
  const whole = measures.some(({ metric }) => metric === 'sleep');
  const kept = measures.filter(({ metric }) => !whole || metric !== 'sleep-stage');
  return { header, titles, vendor: vendor(), roles, measures: kept };
}

/** Such a time is the row's, unless another metric has a time of its own, or goes by a plain date. */
function timesOfOneMetric(names: readonly string[], { date, time, start }: Layout['roles']) {
  const times = names.flatMap((name, column) => {
    const named = timeOfMetric(name);
    return named ? [{ ...named, column }] : [];
  });
  const measured = times.length > 0 && (date ?? time ?? start) ? names.flatMap((name) => measureOf(name) ?? []) : [];
  return new Set([...times, ...measured].map(({ metric }) => metric)).size === 1 ? times : [];
}

/** The layout with the units of a second header row, if that is what the cells are. */
export function withUnitRow(layout: Layout, cells: readonly string[]): Layout | undefined {
  const unitAt = (column: number) => unitOf(cells[column]?.replace(/[()]/g, '') ?? '');
  if (cells.some((cell) => /^\d/.test(cell)) || !layout.measures.some(({ column }) => unitAt(column))) return undefined;
  return { ...layout, measures: layout.measures.map((each) => ({ ...each, unit: each.unit ?? unitAt(each.column) })) };
}

/** The columns that a mapping names and these cells lack. */
export function missingFrom(header: readonly string[], { time, clock, columns }: Mapping): string[] {
  const named = [time, ...(clock ? [clock] : []), ...columns.map(({ column }) => column)];
  return named.filter((name) => columnOf(header, name) < 0);
}

const helping = ({ zone, unit, source, person, event, meal }: Layout['roles']) => ({
  zone,
  unit,
  source,
  person,
  event,
  meal,
});

function mappedColumns(header: readonly string[], mapping: Mapping): Pick<Layout, 'roles' | 'measures'> | undefined {
  if (missingFrom(header, mapping).length > 0) return undefined;
  return {
    roles: { date: [columnOf(header, mapping.time)], time: mapping.clock ? [columnOf(header, mapping.clock)] : [] },
    measures: mapping.columns.map(({ column, metric, unit }) => ({
      column: columnOf(header, column),
      heading: column,
      metric: metricOf(metric) ? metric : (measureOf(metric)?.metric ?? metric),
      unit: unit === undefined ? unitIn(column) : (unitOf(unit) ?? unit),
    })),
  };
}

function columnOf(header: readonly string[], name: string): number {
  const exact = header.indexOf(name.trim());
  return exact >= 0 || !folded(name) ? exact : header.findIndex((cell) => folded(cell) === folded(name));
}
