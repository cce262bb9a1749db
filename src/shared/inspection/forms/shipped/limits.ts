// The limits that come with the app, and the rule that each type of crane is held to.
import type { Bound, DefinedQuestion } from '../definition.ts';

type Limit = Pick<DefinedQuestion, 'bounds' | 'rule' | 'rule_for'>;

function bound(side: Bound['side'], amount: string, basis: Bound['basis']): Bound {
  return { side, amount, basis, fails_at: false };
}

const fewerThan = (amount: string): Bound => ({
  ...bound('max', amount, 'absolute'),
  fails_at: true,
});

const HOOKS = 'ASME B30.10';
const HOISTS = 'ASME B30.16';
const UNDERHUNG_CRANES = 'ASME B30.17';

/** OSHA's rule covers only top-running bridges and gantries. No rule is cited for a crane of unknown type. */
function byType(paragraph: string, otherwise: string): Limit {
  const osha = `29 CFR 1910.179${paragraph}`;
  return {
    rule_for: {
      bridge: osha,
      gantry: osha,
      underhung: otherwise,
      monorail: otherwise,
      jib: otherwise,
      hoist: HOISTS,
    },
  };
}

export const LEAST_TEST_LOAD: Bound = {
  ...bound('min', '100', 'percent'),
  recommendation: 'This load does not prove the rating. Test again with at least the rated load.',
  rule: '',
};

/** By the question's key. */
export const LIMITS = {
  hook: { rule: HOOKS },
  hook_throat: {
    bounds: [bound('max', '105', 'percent'), bound('max', '0.25', 'offset')],
    rule: HOOKS,
  },
  hook_saddle: { bounds: [bound('min', '90', 'percent')], rule: HOOKS },
  hook_twist: { bounds: [bound('max', '0', 'absolute')], rule: HOOKS },
  rope: byType('(m)(1)', HOISTS),
  rope_diameter: { bounds: [bound('min', '95', 'percent')] },
  broken_in_lay: { bounds: [fewerThan('12')] },
  broken_in_strand: { bounds: [fewerThan('4')] },
  chain: byType('(j)(2)(iv)', HOISTS),
  chain_length: { bounds: [bound('max', '101.5', 'percent')] },
  members: byType('(j)(3)(i)', UNDERHUNG_CRANES),
  test_empty: byType('(k)(1)', UNDERHUNG_CRANES),
  test_load: {
    bounds: [LEAST_TEST_LOAD, bound('max', '125', 'percent')],
    ...byType('(k)(2)', UNDERHUNG_CRANES),
  },
} satisfies Record<string, Limit>;
