// Gives each reading of a form its limit, baseline and last value, from the crane's facts today.
import { convert } from '../../platform/units.ts';
import type { Reading } from '../forms/crane-lines.ts';
import type { Template, TemplateLine } from '../forms/template.ts';
import {
  measurementsOf,
  placeOf,
  sameSeries,
  standardOf,
  type Asked,
  type CraneFacts,
} from './current-limits.ts';

export function askedOn(
  { hoist, component }: TemplateLine,
  { last: _, ...reading }: Reading,
): Asked {
  return {
    ...reading,
    hoist_id: hoist?.id ?? null,
    component_id: component?.id ?? null,
    component_kind: component?.kind ?? null,
    part: component?.number ?? null,
  };
}

/** An amendment is compared with the readings from before the inspection that it corrects. */
export function withHistory(template: Template, facts: CraneFacts): Template {
  const amendedAt = facts.inspections.findIndex(({ id }) => id === template.crane?.amends);
  const day = facts.inspections[amendedAt]?.inspected_on ?? null;
  const history = measurementsOf({ ...facts, inspections: facts.inspections.slice(amendedAt + 1) });

  const lines = template.lines.map((line) => {
    if (line.reading === undefined) return line;
    const asked = askedOn(line, line.reading);
    const place = placeOf(facts, asked, template.id, day);
    const previous = sameSeries(history, place).at(-1);
    const value = previous && convert(previous.taken.value, previous.taken.unit, asked.unit);
    const reading = {
      ...line.reading,
      ...standardOf(facts.crane, asked, place, history),
      last: value ? { value, date: previous.inspection.inspected_on } : null,
    };
    return { ...line, reading };
  });
  return { ...template, lines };
}
