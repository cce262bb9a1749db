import { randomBytes } from 'node:crypto';
import { Hono, type Context } from 'hono';
import { z } from 'zod';
import { BUILT_IN_FIELDS, FIELD_KINDS } from '#shared/office/quickbase/app-tables.ts';
import { badRequest, readBody } from './api-error.ts';
import type { Field } from './fields.ts';
import type { Realm } from './realm.ts';

// Strict, because QuickBase does not take `unique` until the field exists.
const newFieldSchema = z.strictObject({ label: z.string().min(1), fieldType: z.enum(FIELD_KINDS) });

/** The endpoints that list and create tables and fields. */
export function schemaRoutes(realm: Realm): Hono {
  const routes = new Hono();

  routes.get('/tables', (context) => {
    const layouts = realm.layoutsOf(parameter(context, 'appId'));
    return context.json(
      layouts.map(({ id, name }) => ({ id, name, keyFieldId: realm.table(id).keyFieldId })),
    );
  });

  routes.post('/tables', async (context) => {
    const { name } = await readBody(context, z.object({ name: z.string().min(1) }));
    const appId = parameter(context, 'appId');
    if (realm.layoutsOf(appId).some((layout) => layout.name.toLowerCase() === name.toLowerCase()))
      throw badRequest(`The app already has a table named "${name}".`);
    const id = `b${randomBytes(4).toString('hex')}`;
    realm.saveLayout({ id, name, appId, fields: [] });
    return context.json({ id, name });
  });

  routes.get('/fields', (context) =>
    context.json(realm.table(parameter(context, 'tableId')).fields.map(toWire)),
  );

  routes.post('/fields', async (context) => {
    const { label, fieldType } = await readBody(context, newFieldSchema);
    const { layout, fields } = realm.table(parameter(context, 'tableId'));
    const field = { id: Math.max(...fields.map(({ id }) => id)) + 1, label, kind: fieldType };
    realm.saveLayout({ ...layout, fields: [...layout.fields, field] });
    return context.json(toWire(field));
  });

  routes.post('/fields/:id', async (context) => {
    const { unique } = await readBody(context, z.object({ unique: z.boolean() }));
    const table = realm.table(parameter(context, 'tableId'));
    const changed = { ...table.field(Number(context.req.param('id'))), unique };
    const fields = table.layout.fields.map((field) => (field.id === changed.id ? changed : field));
    realm.saveLayout({ ...table.layout, fields });
    table.records.forEach((record) => table.put(record));
    return context.json(toWire(changed));
  });
  return routes;
}

function parameter(context: Context, name: string): string {
  const value = context.req.query(name);
  if (!value) throw badRequest(`Required parameter "${name}" not found.`);
  return value;
}

function toWire(field: Field): object {
  const { id, label, choices, unique = false, required = false, mode = '' } = field;
  return {
    id,
    label,
    fieldType: typeOf(field),
    unique,
    required,
    mode,
    properties: { choices, allowNewChoices: false, appendOnly: field.isAppendOnly ?? false },
  };
}

function typeOf({ id, kind, choices, isMultiSelect }: Field): string {
  if (id === BUILT_IN_FIELDS.recordId) return 'recordid';
  if (isMultiSelect) return 'multitext';
  return choices ? 'text-multiple-choice' : kind;
}
