export { anamnesisReader } from './anamnesis';
export { mem0Reader } from './mem0';
