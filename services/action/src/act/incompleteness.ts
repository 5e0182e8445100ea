import { line } from '../compose';
import type { ReplyPart } from './turn';

export const incompleteness: ReplyPart = ({ incomplete, overtook, voice }) =>
  incomplete || overtook ? { lines: [line(voice.say(incomplete ? 'incomplete' : 'overtook'))] } : undefined;
