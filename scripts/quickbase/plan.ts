import {
  TABLE_LABELS,
  TABLE_NAMES,
  type TableName,
} from '../../src/shared/quickbase/app-tables.ts';
import type { Mapping } from '../../src/shared/quickbase/mapping.ts';
import { definitionsOf, isSameLabel } from './compare.ts';
import type { RealmField, RealmSchema } from './realm.ts';

export interface Step {
  description: string;
  /** Changes the realm, the mapping, or both. */
  apply(): Promise<void> | void;
}

/**
 * What it takes for an app to have every table and field. Nothing is ever deleted or retyped. What
 * already has the right name is used, so a run that was cut short can be made again.
 */
export async function planProvisioning(
  realm: RealmSchema,
  appId: string,
  mapping: Mapping,
): Promise<Step[]> {
  const tables = await realm.tables(appId);
  const steps: Step[] = [];

  for (const name of TABLE_NAMES) {
    const mapped = mapping.tables[name];
    const label = TABLE_LABELS[name];
    const isMapped = tables.some(({ id }) => id === mapped.id);
    const foundId = isMapped
      ? mapped.id
      : tables.find((table) => isSameLabel(table.name, label))?.id;

    if (!isMapped) {
      steps.push({
        description: foundId
          ? `Use the table "${label}" (${foundId})`
          : `Create the table "${label}"`,
        apply: async () => void (mapped.id = foundId ?? (await realm.createTable(appId, label))),
      });
    }
    const fields = (foundId === undefined ? null : await realm.fields(foundId)) ?? [];
    steps.push(...planFields(realm, name, mapped, fields, isMapped));
  }
  return steps;
}

function planFields(
  realm: RealmSchema,
  table: TableName,
  mapped: { id: string; fields: Record<string, number> },
  fields: RealmField[],
  trustsIds: boolean,
): Step[] {
  return definitionsOf(table).flatMap(([name, definition]) => {
    const title = `"${definition.label}" in "${TABLE_LABELS[table]}"`;
    const byId = trustsIds ? fields.find(({ id }) => id === mapped.fields[name]) : undefined;
    const found = byId ?? fields.find(({ label }) => isSameLabel(label, definition.label));
    const steps: Step[] = [];

    if (byId === undefined) {
      steps.push({
        description: found
          ? `Use field ${found.id} as ${title}`
          : `Create the ${definition.kind} field ${title}`,
        async apply() {
          mapped.fields[name] = found?.id ?? (await realm.createField(mapped.id, definition));
        },
      });
    }
    if (definition.unique && !found?.unique) {
      steps.push({
        description: `Make ${title} unique`,
        apply: () => realm.makeUnique(mapped.id, mapped.fields[name] ?? 0),
      });
    }
    return steps;
  });
}
