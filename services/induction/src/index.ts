export { InductionModule } from './induction.module';
export { induce } from './decide';
export { honourLedger } from './erasure/erase-again';
