// The one place that reads a question's words. It proposes a role for a question that comes without
// one: from QuickBase, or from a template that was stored before there were roles.
import type { Role } from './definition.ts';

export interface Worded {
  label: string;
  type: string;
  default_value?: string | null;
  /** False for a list of anything but trucks and cranes. */
  lists_equipment?: boolean;
}

/** As in "Next inspection due" or "Date replaced". */
const ABOUT_ANOTHER_DAY =
  /\b(due|next|last|previous|prior|until|expir|manufactur|built|install|purchas|hire|birth|warrant|calibrat|follow|target|return|replac|repaired|schedul|planned|expected)/i;
const NAME_OR_TITLE = /\b(name|title)\b/i;
const NOT_OF_A_PERSON = /\b(site|project|part|equipment|crane|truck|job name)\b/i;

/** Proposes a role for one question, without looking at the others. `proposedRoles` picks among several dates. */
export function proposedRole({ label, type, lists_equipment = true }: Worded): Role | null {
  if (type === 'date' || type === 'datetime')
    return ABOUT_ANOTHER_DAY.test(label) ? null : 'form_date';
  if (type === 'relationship') return lists_equipment ? 'unit' : null;
  const isOfSigner = type === 'text' && NAME_OR_TITLE.test(label) && !NOT_OF_A_PERSON.test(label);
  return isOfSigner ? 'signer' : null;
}

/** Proposes roles for a whole form. Its date is `ownDate`, or else one that defaults to today, or else the first. */
export function proposedRoles<Question extends Worded>(
  questions: readonly Question[],
  ownDate?: Question,
): Map<Question, Role> {
  const dates = questions.filter((question) => proposedRole(question) === 'form_date');
  const startsAsToday = ({ default_value }: Worded): boolean =>
    /^\s*(today|now)\s*$/i.test(default_value ?? '');
  const date = ownDate ?? dates.find(startsAsToday) ?? dates[0];

  const roles = new Map<Question, Role>();
  for (const question of questions) {
    const role = proposedRole(question);
    if (question === date) roles.set(question, 'form_date');
    else if (role !== null && role !== 'form_date') roles.set(question, role);
  }
  return roles;
}
