import type { NamedBlock } from '../../case';
import { Descriptors, meanOf, spreadOf } from '../summary';
import type { Shape, Volume } from './npy';

const AXES = ['slices', 'rows', 'columns'];
/** With this share of its voxels at the lowest value, a volume is taken to have been cut out along an outline. */
const MASKED = 0.3;

interface Voxel {
  place: Shape;
  value: number;
  /** For each axis, how many of its two neighbours lie outside the object. */
  open: Shape;
  /** For each axis, the mean difference from the neighbours inside the object. */
  contrast: Shape;
}

/** The size, shape, intensity and texture of the bright object, and intensity by distance from the volume's centre. */
export function volumeDescriptors(volume: Volume): NamedBlock {
  const descriptors = new Descriptors('volume descriptors/1');
  addShells(descriptors, volume);
  const object = objectOf(volume, thresholdOf(volume.voxels));
  const count = object.length;
  descriptors.add('object: cube root of voxels', Math.cbrt(volume.steps.reduce((all, step) => all * step, count)));
  if (count === 0) return descriptors.block;

  const values = object.map(({ value }) => value);
  descriptors.addDistribution('intensity', values);
  const onOutline = ({ open }: Voxel) => open[1] + open[2] > 0;
  descriptors.addDistribution(
    'inner intensity',
    object.filter((one) => !onOutline(one)).map(({ value }) => value),
  );
  descriptors.addSpread(
    'intensity at the outline',
    object.filter(onOutline).map(({ value }) => value),
  );
  const faces = meanOf(object.map(({ open }) => open[0] + open[1] + open[2])) * count;
  descriptors.add('object: surface for its size', faces / count ** (2 / 3));

  let box = 1;
  for (const [axis, name] of AXES.entries()) {
    const layers = Array.from({ length: volume.shape[axis]! }, (): Voxel[] => []);
    for (const voxel of object) layers[voxel.place[axis]!]!.push(voxel);
    const extent = layers.filter((layer) => layer.length > 0).length;
    box *= extent;
    descriptors.add(`object: extent in ${name}`, extent * volume.steps[axis]!);
    descriptors.add(
      `object: spread over ${name}`,
      spreadOf(object.map(({ place }) => place[axis]!)) * volume.steps[axis]!,
    );
    descriptors.addSpread(
      `contrast between ${name}`,
      object.map(({ contrast }) => contrast[axis]!).filter(Number.isFinite),
    );
    const largest = layers.reduce((best, layer) => (layer.length > best.length ? layer : best));
    addSection(descriptors, `largest of the ${name}`, largest, axis);
  }
  descriptors.add('object: share of its box', count / box);
  return descriptors.block;
}

/** The background's value if the volume is masked, and else the midpoint of its two classes (Ridler and Calvard). */
function thresholdOf(voxels: Float32Array): number {
  const lowest = voxels.reduce((least, voxel) => Math.min(least, voxel));
  if (voxels.reduce((count, voxel) => count + Number(voxel === lowest), 0) >= MASKED * voxels.length) return lowest;
  let threshold = meanOf(voxels);
  for (let round = 0; round < 5; round++) {
    const at = threshold;
    threshold = (meanOf(voxels.filter((voxel) => voxel > at)) + meanOf(voxels.filter((voxel) => voxel <= at))) / 2;
  }
  return threshold;
}

function objectOf({ shape, voxels }: Volume, threshold: number): Voxel[] {
  const strides = [shape[1] * shape[2], shape[2], 1];
  const object: Voxel[] = [];
  voxels.forEach((value, at) => {
    if (!(value > threshold)) return;
    const voxel: Voxel = { value, place: [0, 0, 0], open: [0, 0, 0], contrast: [0, 0, 0] };
    strides.forEach((stride, axis) => {
      const place = (voxel.place[axis] = Math.floor(at / stride) % shape[axis]!);
      const before = place > 0 ? voxels[at - stride]! : threshold;
      const after = place < shape[axis]! - 1 ? voxels[at + stride]! : threshold;
      const inside = Number(before > threshold) + Number(after > threshold);
      const change =
        (before > threshold ? Math.abs(before - value) : 0) + (after > threshold ? Math.abs(after - value) : 0);
      voxel.open[axis] = 2 - inside;
      voxel.contrast[axis] = change / inside;
    });
    object.push(voxel);
  });
  return object;
}

function addSection(descriptors: Descriptors, name: string, section: readonly Voxel[], axis: number): void {
  const [first, second] = [(axis + 1) % 3, (axis + 2) % 3];
  const centred = (along: number) => {
    const places = section.map(({ place }) => place[along]!);
    const centre = meanOf(places);
    return places.map((place) => place - centre);
  };
  const [xs, ys] = [centred(first), centred(second)];
  const [xx, yy, xy] = [
    meanOf(xs.map((x) => x * x)),
    meanOf(ys.map((y) => y * y)),
    meanOf(xs.map((x, at) => x * ys[at]!)),
  ];
  const gap = Math.hypot((xx - yy) / 2, xy);
  const [long, short] = [Math.sqrt((xx + yy) / 2 + gap), Math.sqrt(Math.max(0, (xx + yy) / 2 - gap))];
  const openSides = section.map(({ open }) => open[first]! + open[second]!);
  const radii = xs.map((x, at) => Math.hypot(x, ys[at]!)).filter((_, at) => openSides[at]! > 0);
  descriptors.add(`${name}: root of area`, Math.sqrt(section.length));
  descriptors.add(`${name}: long axis`, long);
  descriptors.add(`${name}: short axis`, short);
  descriptors.add(`${name}: roundness`, short / long);
  descriptors.add(`${name}: outline for its area`, meanOf(openSides) * Math.sqrt(section.length));
  descriptors.add(`${name}: unevenness of the radius`, spreadOf(radii) / meanOf(radii));
  descriptors.addSpread(
    `${name}: intensity`,
    section.map(({ value }) => value),
  );
}

function addShells(descriptors: Descriptors, { shape, voxels }: Volume): void {
  const shells: number[][] = [[], [], [], []];
  const [slices, rows, columns] = shape.map((side) =>
    Array.from({ length: side }, (_, at) => ((2 * at + 1) / side - 1) ** 2),
  );
  let at = 0;
  for (const slice of slices!) {
    for (const row of rows!) {
      for (const column of columns!) {
        const value = voxels[at++]!;
        shells[Math.floor(Math.sqrt(slice + row + column) * shells.length)]?.push(value);
      }
    }
  }
  for (const [shell, values] of shells.entries()) descriptors.addSpread(`shell ${shell + 1} from the centre`, values);
}
