import type { NamedBlock } from '../../case';
import type { Picture } from '../encoders';
import { Descriptors, meanOf } from '../summary';

export const DESCRIBED_SIDE = 112;

const CELLS = 5;
const DIRECTIONS = 6;
const ZONES = ['centre', 'ring', 'rim'];
/** Clockwise from the top left. */
const AROUND = [
  [-1, -1],
  [0, -1],
  [1, -1],
  [1, 0],
  [1, 1],
  [0, 1],
  [-1, 1],
  [-1, 0],
] as const;

interface Plane {
  side: number;
  values: Float32Array;
}

/** Colour by zone, coarse layout, edges and texture. */
export function imageDescriptors(picture: Picture): NamedBlock {
  const descriptors = new Descriptors('image descriptors/1');
  const planeOf = (mix: (red: number, green: number, blue: number) => number): Plane => {
    const { rgb, width: side } = picture;
    const values = new Float32Array(side * side);
    for (let at = 0; at < values.length; at++) values[at] = mix(rgb[at * 3]!, rgb[at * 3 + 1]!, rgb[at * 3 + 2]!);
    return { side, values };
  };
  const sharp = planeOf((red, green, blue) => 0.299 * red + 0.587 * green + 0.114 * blue);
  const fine = halved(sharp);
  const coarse = halved(fine);
  const colours = {
    brightness: coarse,
    redness: halved(halved(planeOf((red, green, blue) => (red - green) / (red + green + blue + 30)))),
    yellowness: halved(halved(planeOf((red, green, blue) => (green - blue) / (red + green + blue + 30)))),
  };
  for (const [name, plane] of Object.entries(colours)) {
    descriptors.addDistribution(name, plane.values);
    const zones = zonesOf(plane);
    for (const [zone, values] of zones.entries()) descriptors.addSpread(`${name} of the ${ZONES[zone]}`, values);
    descriptors.add(`${name}: centre less rim`, meanOf(zones[0]!) - meanOf(zones[2]!));
  }
  addLayout(descriptors, 'brightness', coarse);
  addLayout(descriptors, 'edges', addEdges(descriptors, 'coarse edges', coarse));
  addEdges(descriptors, 'fine edges', fine);
  addPatterns(descriptors, 'coarse texture', coarse);
  addPatterns(descriptors, 'fine texture', fine);
  return descriptors.block;
}

function halved({ side, values }: Plane): Plane {
  const half = side >> 1;
  const means = new Float32Array(half * half).map((_, at) => {
    const from = Math.floor(at / half) * 2 * side + (at % half) * 2;
    return (values[from]! + values[from + 1]! + values[from + side]! + values[from + side + 1]!) / 4;
  });
  return { side: half, values: means };
}

function zonesOf({ side, values }: Plane): number[][] {
  const zones: number[][] = ZONES.map(() => []);
  const middle = (side - 1) / 2;
  values.forEach((value, at) => {
    const radius = Math.sqrt(((at % side) - middle) ** 2 + (Math.floor(at / side) - middle) ** 2) / middle;
    zones[Math.floor(radius * ZONES.length)]?.push(value);
  });
  return zones;
}

function addLayout(descriptors: Descriptors, name: string, { side, values }: Plane): void {
  const cells = Array.from({ length: CELLS ** 2 }, (): number[] => []);
  const cellOf = (place: number) => Math.floor((place * CELLS) / side);
  values.forEach((value, at) => cells[cellOf(Math.floor(at / side)) * CELLS + cellOf(at % side)]!.push(value));
  const whole = meanOf(values);
  for (const [at, cell] of cells.entries()) {
    descriptors.add(`${name} in row ${Math.floor(at / CELLS) + 1}, column ${(at % CELLS) + 1}`, meanOf(cell) / whole);
  }
}

/** Gives the strength of the edge at each inner pixel. */
function addEdges(descriptors: Descriptors, name: string, { side, values }: Plane): Plane {
  const inner = side - 2;
  const directions = new Float64Array(DIRECTIONS);
  const strengths = new Float32Array(inner * inner).map((_, place) => {
    const at = (Math.floor(place / inner) + 1) * side + (place % inner) + 1;
    const across = values[at + 1]! - values[at - 1]!;
    const down = values[at + side]! - values[at - side]!;
    const strength = Math.sqrt(across ** 2 + down ** 2);
    directions[Math.round((Math.atan2(down, across) / Math.PI + 1) * DIRECTIONS) % DIRECTIONS]! += strength;
    return strength;
  });
  const plane = { side: inner, values: strengths };
  descriptors.addDistribution(name, strengths);
  for (const [zone, within] of zonesOf(plane).entries()) descriptors.addSpread(`${name} of the ${ZONES[zone]}`, within);
  const total = meanOf(directions) * DIRECTIONS;
  directions.forEach((sum, at) => descriptors.add(`${name} facing ${(at * 180) / DIRECTIONS}°`, sum / total));
  return plane;
}

/** Uniform local binary patterns: how many neighbours are brighter, when those lie in one arc. */
function addPatterns(descriptors: Descriptors, name: string, { side, values }: Plane): void {
  const steps = AROUND.map(([across, down]) => down * side + across);
  const mixed = steps.length + 1;
  const counts = new Float64Array(mixed + 1);
  for (let row = 1; row < side - 1; row++) {
    for (let at = row * side + 1; at < (row + 1) * side - 1; at++) {
      let brighter = 0;
      let changes = 0;
      let before = values[at + steps.at(-1)!]! > values[at]!;
      for (const step of steps) {
        const above = values[at + step]! > values[at]!;
        brighter += Number(above);
        changes += Number(above !== before);
        before = above;
      }
      counts[changes > 2 ? mixed : brighter]!++;
    }
  }
  counts.forEach((count, kind) =>
    descriptors.add(`${name}: ${kind === mixed ? 'mixed' : `${kind} brighter`} neighbours`, count / (side - 2) ** 2),
  );
}
