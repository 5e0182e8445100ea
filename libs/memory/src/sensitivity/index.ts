export { clearanceOf, inForce, narrowingsOf, permitsOutsideModel, standingPermits, type Terms } from './clearance';
export { givenLabelsOf, Labeller } from './labeller';
export { Screen } from './screen';
export { WITHHELD } from './words';
