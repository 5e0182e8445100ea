import { skipToken, useQuery, useQueryClient } from '@tanstack/react-query';
import type { MessageAnswer } from '../api/answers';
import { usePerson } from '../people/person';
import type { Voice } from '../session/session';

export interface Message {
  id: string;
  text: string;
  speaker: { role: Voice };
  remember: boolean;
}

export interface Turn {
  message: Message;
  answer: MessageAnswer;
}

/** This tab's turns with the person. They are held in memory only, and go whenever something is forgotten. */
export function useConversation() {
  const [queries, queryKey] = [useQueryClient(), ['conversation', usePerson().subject.id]];
  const sourcesKey = [...queryKey, 'sources'];
  const { data: turns = [] } = useQuery<Turn[]>({ queryKey, queryFn: skipToken, gcTime: Infinity });
  const clear = () => {
    queries.setQueryData<Turn[]>(queryKey, []);
    queries.removeQueries({ queryKey: sourcesKey });
  };
  const add = (turn: Turn) => {
    if (turn.answer.receipt) clear();
    queries.setQueryData<Turn[]>(queryKey, (earlier = []) => [...earlier, turn]);
  };
  return { turns, add, clear, sourcesKey };
}
