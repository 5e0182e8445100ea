export { compose, type Section } from './compose';
export { citationOf, line, type Line, paragraph } from './line';
export { type Voice, voiceOf } from './voice';
export { readWording, type Say } from './wording';
