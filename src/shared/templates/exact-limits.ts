import type { Definition } from '../forms/definition.ts';
import { readNumber } from '../numbers.ts';

/** A limit is typed as a reading is, and used as its exact value. One that is no number yet is left out. */
export function withExactLimits(definition: Definition): Definition {
  const exact = structuredClone(definition);
  for (const question of exact.sections.flatMap(({ questions }) => questions)) {
    question.bounds = question.bounds?.flatMap((bound) => {
      const amount = readNumber(bound.amount);
      return 'value' in amount ? { ...bound, amount: amount.value } : [];
    });
  }
  return exact;
}
