// The limit for a reading today: its template's current bounds, and its part's baseline.
import Fraction from 'fraction.js';
import { convert } from '../../platform/units.ts';
import type { Crane, Hoist } from '../../register/equipment/tables.ts';
import {
  partMeasured,
  partsOf,
  survivingHoist,
  type Part,
  type Register,
} from '../../register/hooks-and-ropes/parts.ts';
import type { DefectColumns } from '../defects/defect.ts';
import { componentKindOf, type Bound, type DefinedQuestion } from '../forms/definition.ts';
import { convertBounds, type Limit } from '../forms/reading-limits.ts';
import type { Inspection, TakenReading } from './tables.ts';

export interface CraneFacts extends Register {
  crane: Crane;
  /** Latest first. */
  inspections: Inspection[];
  /** By template. */
  questions: Partial<Record<string, DefinedQuestion[]>>;
}

export interface CraneRecord extends CraneFacts {
  findings: DefectColumns[];
}

/** A reading that was taken, or one that a form is about to ask for. */
export type Asked = Omit<TakenReading, 'value' | 'label'>;

/** The question, hoist and part that a reading belongs to today. */
export interface Place {
  /** Undefined if its template no longer asks it. */
  question: DefinedQuestion | undefined;
  hoist: Hoist | undefined;
  part: Part | undefined;
  /** False once its part has been replaced, or its hoist removed. */
  is_on_crane: boolean;
  /** The same for each reading of one question on one hoist, and for its finding. */
  check_key: string;
}

export interface Measurement extends Place {
  taken: TakenReading;
  inspection: Inspection;
}

export interface Standard extends Limit {
  bounds: Bound[];
  /** No original size is known, so the baseline is the part's earliest reading. */
  is_from_reading: boolean;
}

export function placeOf(
  facts: CraneFacts,
  asked: Asked,
  templateId: string,
  day: string | null,
): Place {
  const question = facts.questions[templateId]?.find(
    ({ key, type }) => key === asked.key && type === 'reading',
  );
  const hoist = survivingHoist(facts, asked.hoist_id);
  const kind = question ? componentKindOf(question) : asked.component_kind;
  const parts = hoist && kind ? partsOf(facts, hoist.id, kind) : [];
  const name = { hoist_id: asked.hoist_id ?? '', id: asked.component_id, number: asked.part };
  const part = partMeasured(parts, name, day);
  const hoistId = hoist?.id ?? asked.hoist_id;
  return {
    question,
    hoist,
    part,
    is_on_crane: part === parts.at(-1) && hoist?.is_retired !== true,
    check_key: hoistId === null ? asked.key : `${hoistId}:${asked.key}`,
  };
}

/** Every reading that has not been amended, oldest first. */
export function measurementsOf(facts: CraneFacts): Measurement[] {
  return facts.inspections
    .filter(({ is_amended }) => !is_amended)
    .reverse()
    .flatMap((inspection) =>
      inspection.readings.map((taken) => ({
        ...placeOf(facts, taken, inspection.template_id, inspection.inspected_on),
        taken,
        inspection,
      })),
    );
}

/** The readings of the same question on the same part. */
export function sameSeries(history: Measurement[], { check_key, part }: Place): Measurement[] {
  return history.filter((one) => one.check_key === check_key && one.part?.id === part?.id);
}

/** A percentage limit that is not based on a part's size is based on the rated load. */
function sourceOf({ baseline, baseline_from, bounds }: Asked): DefinedQuestion['baseline'] {
  const lacksRating = baseline === null && bounds.some(({ basis }) => basis !== 'absolute');
  return baseline_from ?? (lacksRating ? 'capacity' : undefined);
}

/** The limit in the reading's own unit. If today's template or register has none, the form's stored limit is used. */
export function standardOf(
  crane: Crane,
  asked: Asked,
  place: Place,
  history: Measurement[],
): Standard {
  const { question, hoist, part } = place;
  const { unit } = asked;
  const source = question ? question.baseline : sourceOf(asked);
  const todaysUnit = source === 'capacity' ? (crane.capacity_unit ?? unit) : (question?.unit ?? '');
  // A load test from before the crane had a unit of capacity is read in the unit that it has now.
  const ownUnit = source === 'capacity' ? unit || todaysUnit : unit;
  const bounds =
    (question && convertBounds(question.bounds ?? [], todaysUnit, ownUnit)) ?? asked.bounds;
  const standard = { unit, bounds, is_from_reading: false };

  if (source === 'capacity') {
    const rated = hoist?.capacity ?? crane.capacity;
    return {
      ...standard,
      baseline: (rated && convert(rated, todaysUnit, ownUnit)) ?? asked.baseline,
    };
  }
  if (!source || part === undefined) return { ...standard, baseline: asked.baseline };

  const original = part[source] && convert(part[source], part.unit ?? 'in', unit);
  if (original) return { ...standard, baseline: original };
  const [earliest = null] = sameSeries(history, place)
    .filter(({ taken }) => new Fraction(taken.value).gt(0))
    .flatMap(({ taken }) => convert(taken.value, taken.unit, unit) ?? []);
  return { ...standard, baseline: earliest, is_from_reading: earliest !== null };
}

export type OfCheck = Pick<DefectColumns, 'check_key'>;

/** A check of a hoist is named by the hoist's id, a colon and its question's key. */
export function splitCheck(
  facts: CraneFacts,
  { check_key }: OfCheck,
): { hoist: Hoist; key: string } | null {
  const [hoistId = '', ...key] = (check_key ?? '').split(':');
  const hoist = survivingHoist(facts, hoistId);
  return hoist ? { hoist, key: key.join(':') } : null;
}

/** The finding's check, as it is named after any merge of hoists. */
export function checkOf(facts: CraneFacts, finding: OfCheck): string | null {
  const check = splitCheck(facts, finding);
  return check ? `${check.hoist.id}:${check.key}` : finding.check_key;
}
