export { embeddingTextOf } from './catalogue/embedding-text';
export { defuse } from './pack/line';
export { ALL_ON as RECALL_SWITCHES, type RecallPorts, type RecallSwitches } from './ports';
export { recall } from './recall';
export { sentencesOf } from './words/sentences';
export { tokenise } from './words/tokenise';
