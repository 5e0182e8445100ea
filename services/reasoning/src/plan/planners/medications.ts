import type { Question } from '../question/question';
import { backedByRecall, type Planner, recallCalls, recallRoute } from './planner';

function aspectOf({ has, period }: Question) {
  if (has('missed')) return 'missed';
  if (has('stopped') && !has('present')) return 'stopped';
  if (has('when', 'why') || (has('altered') && !has('dose'))) return 'history';
  return has('past') && !has('present') && !period ? 'ever' : 'regimen';
}

export const planMedications: Planner = (question) => {
  const { has, near, named, metrics, message, period } = question;
  const drugs = named('drug', 'drug-class');
  const aboutMedicine = drugs.length > 0 || has('medicine', 'taking') || (has('dose') && near('medicine', 'taking'));
  if (!aboutMedicine) return undefined;
  // B12, vitamin D and potassium are both taken and measured.
  if (
    metrics.length > 0 &&
    !has('medicine', 'taking', 'dose', 'stopped', 'missed') &&
    has('value', 'lowest', 'highest')
  )
    return undefined;
  const aspect = aspectOf(question);
  // "How many injections" and "when was my shot" are about care, unless a dose is at issue.
  if (has('count', 'when') && named('care').length > 0 && aspect !== 'missed') return undefined;
  // A vaccine is a "shot", and is never on the list of medicines.
  if (drugs.length === 0 && named('care').some((id) => id.endsWith('-vaccine'))) return undefined;
  if (has('effects') && !has('dose')) return [recallRoute(question, { kinds: ['symptom'] })];
  const input = {
    aspect,
    drugs,
    purposes: named('condition', 'symptom', 'measurement', 'body-site'),
    question: message,
    period: has('present') ? undefined : period,
    dailyTotal: has('total'),
    dose: near('dose'),
  };
  const call = { tool: 'medications', input };
  const unnamed = aspect === 'ever' && drugs.length + input.purposes.length === 0 && !has('medicine');
  if (unnamed || (near('occasion') && !has('present', 'dose'))) {
    const [search, ...wider] = recallCalls(question, { kinds: ['medication'] });
    return [
      {
        ...search,
        otherwise: [...wider, call],
        support: drugs.length + input.purposes.length > 0 && aspect !== 'missed' ? call : undefined,
      },
    ];
  }
  // The tool itself quotes the turn that stopped a drug.
  if (aspect === 'stopped') return [{ ...call, otherwise: recallCalls(question, { kinds: ['medication'] }) }];
  if (aspect === 'regimen' && !input.period && (has('taking', 'dose', 'present') || drugs.length === 0)) {
    return [
      {
        ...call,
        otherwise: recallCalls(question, {
          kinds: ['medication'],
          prefer: 'latest',
          ...(has('dose') && { wants: 'figure' }),
        }),
      },
    ];
  }
  // Why a drug was withheld is often an allergy or a limit that was told of long before.
  if (has('why') && has('withheld') && drugs.length > 0) {
    const route = recallRoute(question, { kinds: ['medication'] });
    const limits = { tool: 'restrictions', input: { question: message, aboutDrugs: true } };
    return [{ ...route, otherwise: [...route.otherwise, limits], support: limits }];
  }
  return [backedByRecall(call, question, { kinds: ['medication'] })];
};
