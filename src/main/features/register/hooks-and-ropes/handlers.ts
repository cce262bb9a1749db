import type { ParsedInput } from '#shared/contract.ts';
import { AppError, InvalidError } from '#shared/platform/errors.ts';
import { hoistsTable, type Hoist } from '#shared/register/equipment/tables.ts';
import { componentCalls } from '#shared/register/hooks-and-ropes/calls.ts';
import { nounOf } from '#shared/register/hooks-and-ropes/fittings.ts';
import { partsOf, survivingHoist, type Register } from '#shared/register/hooks-and-ropes/parts.ts';
import { sizeNameSchema } from '#shared/register/hooks-and-ropes/sizes.ts';
import {
  componentsTable,
  type Component,
  type ComponentEntry,
} from '#shared/register/hooks-and-ropes/tables.ts';
import type { Database } from '#main/db/open.ts';
import { getRow } from '#main/db/rows.ts';
import type { Handlers } from '#main/features/feature.ts';
import { asUser, atDesk, type Author } from '#main/features/platform/accounts/author.ts';
import { creationOf, updateOf } from '#main/features/platform/crud/changes.ts';
import { together, type Change } from '#main/sync/change.ts';
import { changesToEntry } from './changes.ts';
import { checkFittingDate, checkSizes, todayOf } from './checks.ts';
import { mergeCranes } from './merge-cranes.ts';
import { readRegister } from './queries.ts';

export const componentHandlers: Handlers<typeof componentCalls> = {
  'components.fit': asUser(fit),
  'components.correct': asUser(correct),
  'components.mergeCranes': atDesk('dispatch', mergeCranes),
};

async function registerOf(
  db: Database,
  hoistId: string,
): Promise<{ register: Register; hoist: Hoist }> {
  const register = await readRegister(
    db,
    (await getRow(db, 'hoists', hoistId, 'hoist')).equipment_id,
  );
  const hoist = survivingHoist(register, hoistId);
  if (hoist === undefined) throw new AppError('not_found', 'There is no such hoist.');
  return { register, hoist };
}

async function fit(
  author: Author,
  { id, entry: given, medium, is_confirmed }: ParsedInput<'components.fit'>,
): Promise<void> {
  const { register, hoist } = await registerOf(author.db, given.hoist_id);
  const parts = partsOf(register, hoist.id, given.kind);
  const entry = {
    ...given,
    hoist_id: hoist.id,
    number: Math.max(...parts.map(({ number }) => number)) + 1,
    fitted_on: given.fitted_on ?? todayOf(author),
  };
  const creation = await creationOf(author, componentsTable, { id, entry });
  if (creation === null) return;
  checkFittingDate(author, entry.fitted_on, parts.at(-1));
  if (!is_confirmed) checkSizes(entry);

  const changeOfMedium = await updateOf(author, hoistsTable, { ...hoist, changes: { medium } });
  const title = `${hoist.name}: new ${nounOf(entry.kind, { medium: medium ?? hoist.medium })}`;
  await author.record(together(title, creation, ...(changeOfMedium ? [changeOfMedium] : [])));
}

async function correct(
  author: Author,
  { hoist_id, id, changes, is_confirmed }: ParsedInput<'components.correct'>,
): Promise<void> {
  const { register, hoist } = await registerOf(author.db, hoist_id);
  const named = register.components.find((entry) => entry.id === id);
  if (named === undefined) throw new AppError('not_found', 'There is no such hook, rope or chain.');
  const parts = partsOf(register, hoist.id, named.kind);
  const at = parts.findIndex(({ entries }) => entries.includes(named));
  const part = parts[at];
  if (changes.is_void && at === 0)
    throw new InvalidError("A hoist's first part cannot be taken back. Correct it instead.");
  if (changes.fitted_on) checkFittingDate(author, changes.fitted_on, parts[at - 1]);
  if (changes.fitted_on === null && at > 0)
    throw new InvalidError('Say when it was fitted.', 'fitted_on');

  const corrected = { ...(part ?? named), ...changes };
  if (isResized(changes) && !is_confirmed) checkSizes(corrected);

  const updates: Change[] = [];
  for (const entry of part?.entries ?? [named])
    updates.push(...(await changesToEntry(author, entry, correctionOf(entry, changes, corrected))));
  const [first, ...rest] = updates;
  if (first)
    await author.record(
      together(`${hoist.name}: correct its ${nounOf(named.kind, hoist)}`, first, ...rest),
    );
}

/** Every entry of a part takes the correction, so that none contradicts it. */
function correctionOf(
  entry: Component,
  changes: Partial<ComponentEntry>,
  corrected: ComponentEntry,
): Partial<ComponentEntry> {
  // A merge marked this original part as a replacement. Clearing its date undoes that.
  if (changes.is_void && entry.number === 0) return { fitted_on: null };
  const { unit, hook_throat, hook_saddle, rope_diameter, chain_length } = corrected;
  // When the unit changes, send the sizes with it.
  const sizes = isResized(changes) &&
    unit !== entry.unit && { unit, hook_throat, hook_saddle, rope_diameter, chain_length };
  return { ...changes, ...sizes };
}

function isResized(changes: Partial<ComponentEntry>): boolean {
  return ['unit', ...sizeNameSchema.options].some((name) => name in changes);
}
