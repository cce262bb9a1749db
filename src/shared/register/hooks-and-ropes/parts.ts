// The hooks, ropes and chains that a hoist has had, in order, worked out from what people entered.
import Fraction from 'fraction.js';
import { convert } from '../../platform/units.ts';
import { shiftDate } from '../../platform/wall-time.ts';
import type { Hoist } from '../equipment/tables.ts';
import { SIZES, type ComponentKind, type SizeName } from './sizes.ts';
import type { Component } from './tables.ts';

export interface Register {
  /** Includes removed and merged hoists, because old readings refer to them. */
  hoists: Hoist[];
  /** Each hoist has at least its original hook and its original rope or chain. */
  components: Component[];
}

/** One real hook, rope or chain. Its `hoist_id` is that of the hoist that stays after a merge. */
export interface Part extends Component {
  /** It has several if two people each entered it, or if its crane was registered twice. */
  entries: Component[];
}

/** How a form or a reading refers to a part. Format 2 stored only the number. */
export interface PartName {
  hoist_id: string;
  id: string | null;
  number: number | null;
}

export function survivingHoist({ hoists }: Register, id: string | null): Hoist | undefined {
  const named = hoists.find((hoist) => hoist.id === id);
  return hoists.find((hoist) => hoist.id === named?.merged_into) ?? named;
}

export function hoistsInUse({ hoists }: Pick<Register, 'hoists'>): Hoist[] {
  return hoists.filter(({ is_retired, merged_into }) => !is_retired && merged_into === null);
}

/** Oldest first. The last is on the hoist now. */
export function partsOf(register: Register, hoistId: string, kind: ComponentKind): Part[] {
  const hoist_id = survivingHoist(register, hoistId)?.id ?? hoistId;
  const entries = register.components
    .filter((entry) => entry.kind === kind && !(entry.is_void && entry.number > 0))
    .filter((entry) => survivingHoist(register, entry.hoist_id)?.id === hoist_id)
    .sort(byFitting);

  // Two entries of one replacement are one part, and so are two hoists' first parts.
  const sameFittings = Map.groupBy(joinedByOffice(entries), (joined) => {
    const latest = joined.at(-1);
    return latest && `${dayFitted(latest, entries)} ${latest.number}`;
  });
  return [...sameFittings.values()]
    .flatMap((groups) => partFrom(groups.flat().sort(byFitting), hoist_id) ?? [])
    .sort(byFitting);
}

/** If two people record one replacement on different days, the earlier day is used. */
function dayFitted(entry: Component, inOrder: Component[]): string | null {
  const { number, identifier, fitted_on } = entry;
  if (number === 0 || identifier === null) return fitted_on;
  const first = inOrder.find(
    (other) =>
      other.number === number && other.identifier?.toUpperCase() === identifier.toUpperCase(),
  );
  return first?.fitted_on ?? fitted_on;
}

export function fittedPart(
  register: Register,
  hoistId: string,
  kind: ComponentKind,
): Part | undefined {
  return partsOf(register, hoistId, kind).at(-1);
}

function byFitting(left: Component, right: Component): number {
  return (
    (left.fitted_on ?? '').localeCompare(right.fitted_on ?? '') ||
    left.number - right.number ||
    left.id.localeCompare(right.id)
  );
}

/** Each group keeps the order of `entries`. */
function joinedByOffice(entries: Component[]): Component[][] {
  const groupOf = new Map(entries.map(({ id }) => [id, id]));
  for (const { id, same_as } of entries) {
    const [own, other] = [groupOf.get(id), groupOf.get(same_as ?? '')];
    for (const [member, group] of groupOf)
      if (other !== undefined && group === own) groupOf.set(member, other);
  }
  return [...Map.groupBy(entries, ({ id }) => groupOf.get(id)).values()];
}

function partFrom(inOrder: Component[], hoist_id: string): Part | null {
  const rank = (entry: Component): number =>
    Number(entry.same_as !== null) * 2 + Number(entry.hoist_id !== hoist_id);
  const entries = inOrder.toSorted((left, right) => rank(left) - rank(right));
  const [lead, latest] = [entries[0], inOrder.at(-1)];
  if (lead === undefined || latest === undefined) return null;

  const { number, ticket_id, author_name, created_at } = latest;
  const fitted_on = dayFitted(latest, inOrder);
  const unit = entries.find((entry) => entry.unit !== null)?.unit ?? null;
  const sizeOf = (name: SizeName): string | null => originalSize(entries, name, unit ?? 'in');
  return {
    ...lead,
    ...{ fitted_on, number, ticket_id, author_name, created_at },
    hoist_id,
    entries,
    unit,
    identifier: entries.find(({ identifier }) => identifier !== null)?.identifier ?? null,
    hook_throat: sizeOf('hook_throat'),
    hook_saddle: sizeOf('hook_saddle'),
    rope_diameter: sizeOf('rope_diameter'),
    chain_length: sizeOf('chain_length'),
  };
}

/** If entries differ and the office has not chosen, use the least worn size, so that no wear is hidden. */
function originalSize(entries: Component[], name: SizeName, unit: string): string | null {
  const stating = entries.filter((entry) => entry[name] !== null);
  const chosen = stating.filter(({ same_as }) => same_as === null);
  const sizes = (chosen.length > 0 ? chosen : stating)
    .flatMap((entry) => convert(entry[name] ?? '', entry.unit ?? 'in', unit) ?? [])
    .sort((left, right) => new Fraction(left).compare(right));
  return sizes.at(SIZES[name].grows ? 0 : -1) ?? null;
}

export function namedPart(parts: Part[], { hoist_id, id, number }: PartName): Part | undefined {
  const isNamed = (entry: Component): boolean =>
    id === null ? entry.hoist_id === hoist_id && entry.number === number : entry.id === id;
  return parts.find(({ entries }) => entries.some(isNamed));
}

/** True if nobody says that the part was fitted by that day, or the next, since work can run past midnight. */
export function isFittedAfter(entries: Component[], day: string): boolean {
  const nextDay = shiftDate(day, 1);
  return entries.every(({ number, fitted_on }) => number > 0 && (fitted_on ?? '') > nextDay);
}

/**
 * The part that was measured on a day. That is the one named, unless it had been replaced before
 * that day, was not fitted until later, or was entered by mistake. An open form has no day yet.
 */
export function partMeasured(parts: Part[], name: PartName, day: string | null): Part | undefined {
  const named = namedPart(parts, name);
  const byDate = parts.findLast(({ fitted_on }) => (fitted_on ?? '') <= (day ?? '')) ?? parts[0];
  if (day === null) return named ?? byDate;
  if (named === undefined || isFittedAfter(named.entries, day)) return byDate;
  const later = parts.slice(parts.indexOf(named) + 1);
  return later.findLast(({ fitted_on }) => fitted_on !== null && fitted_on < day) ?? named;
}
