// A made-up company's own QuickBase app, with other ids, labels and keys than the demo's.
import type { Field } from '#sandbox/quickbase/fields.ts';
import type { QuickBaseSimulator } from '#sandbox/quickbase/simulator.ts';
import { runUpsert } from '#sandbox/quickbase/upsert.ts';

export const FOREIGN_APP = 'bforeign1';

const text = (id: number, label: string, more: Partial<Field> = {}): Field => ({
  id,
  label,
  kind: 'text',
  ...more,
});

const TABLES: Record<string, { name: string; keyFieldId?: number; fields: Field[] }> = {
  bstaff: {
    name: 'Staff',
    keyFieldId: 9,
    fields: [
      text(6, 'Full Name'),
      text(7, 'Hourly Rate'),
      text(8, 'Work Email'),
      text(9, 'Badge', { unique: true }),
    ],
  },
  bprojects: {
    name: 'Projects',
    keyFieldId: 11,
    fields: [
      text(6, 'Estimator'),
      text(7, 'Project Name'),
      text(8, 'Client', { mode: 'lookup' }),
      text(11, 'Project #', { unique: true }),
      text(13, 'Contract Value'),
    ],
  },
  bassets: {
    name: 'Assets',
    keyFieldId: 7,
    fields: [text(6, 'Category'), text(7, 'Asset Tag', { unique: true }), text(10, 'Description')],
  },
  borders: {
    name: 'Work Orders',
    keyFieldId: 21,
    fields: [
      text(6, 'Invoice No'),
      text(7, 'Stage', {
        choices: ['New', 'Started', 'Finished', 'Invoiced', 'On Hold', 'Cancelled'],
      }),
      text(8, 'Related Project'),
      text(9, 'Site', { mode: 'lookup' }),
      text(10, 'Trades', { isMultiSelect: true }),
      text(11, 'Summary', { required: true }),
      text(12, 'Tech ID'),
      { id: 13, label: 'Service Date', kind: 'date' },
      text(14, 'Age', { mode: 'formula' }),
      text(15, 'Urgency', { choices: ['Urgent', 'Normal', 'Low'] }),
      text(16, 'Customer PO'),
      text(21, 'WO #', { unique: true }),
    ],
  },
  bforms: {
    name: 'Forms',
    keyFieldId: 8,
    fields: [text(6, 'Form Name'), text(8, 'Form Code', { unique: true })],
  },
  bquestions: {
    name: 'Questions',
    fields: [text(6, 'Question'), text(7, 'Related Form Template'), text(9, 'Answer Type')],
  },
};

export function addForeignApp({ realm, office }: QuickBaseSimulator) {
  for (const [id, layout] of Object.entries(TABLES))
    realm.saveLayout({ ...layout, id, appId: FOREIGN_APP });

  /** By field id. A row that has its table's key edits that record. */
  function save(to: string, ...rows: Record<number, unknown>[]) {
    const data = rows.map((row) =>
      Object.fromEntries(Object.entries(row).map(([id, value]) => [id, { value }])),
    );
    const { metadata } = runUpsert(realm, { to, data, fieldsToReturn: [] }, { now });
    if (metadata.lineErrors) throw new Error(JSON.stringify(metadata.lineErrors));
  }

  let now: Date | undefined = new Date(Date.now() - 86_400_000);
  save('bstaff', { 6: 'Demo Fitter', 7: '41.50', 8: 'fitter@example.com', 9: 'B-7' });
  save(
    'bprojects',
    { 6: 'Demo Estimator', 7: 'Dock cranes', 11: '2', 13: '80,000' },
    { 7: 'Mill hoists', 11: "O'NEIL-1", 13: '12,000' },
  );
  office.derive('bprojects', 2, { 8: 'Demo Mill' });
  save('bassets', { 6: 'Truck', 7: 'TRK-1', 10: 'Service truck' });
  save('bforms', { 6: 'Job Safety Analysis', 8: 'JSA' }, { 6: 'Vehicle Inspection', 8: 'VEH' });
  save('bquestions', { 6: 'Mileage', 7: 'VEH', 9: 'Text' }, { 6: 'Hazards', 7: 'JSA', 9: 'Text' });
  const order = {
    8: "O'NEIL-1",
    10: ['Electrical', 'Rigging'],
    12: 'B-7',
    13: '2027-01-05',
    15: 'Normal',
  };
  save(
    'borders',
    { ...order, 6: 'INV-1', 7: 'New', 11: 'Replace wire rope', 16: 'PO-7781', 21: 'W-100' },
    { ...order, 6: 'INV-2', 7: 'Invoiced', 11: 'Adjust brakes', 16: 'PO-7782', 21: 'W-101' },
    { ...order, 7: 'On Hold', 11: 'Load test', 21: 'W-102' },
    { ...order, 7: 'Cancelled', 11: 'Paint rails', 21: 'W-103' },
  );
  office.derive('borders', 1, { 9: 'Bay 4', 14: '3 days' });
  now = undefined;

  /** The company's own fields of every record. */
  function theirValues() {
    const tables = Object.entries(TABLES).map(([id, { fields }]) => {
      const table = realm.table(id);
      return [id, [...table.records.values()].map((record) => table.toWire(record, fields))];
    });
    return Object.fromEntries(tables);
  }
  return { save, theirValues };
}
