import { BUILT_IN_FIELDS, type TableName } from '#shared/office/quickbase/app-tables.ts';
import type { Mapping } from '#shared/office/quickbase/mapping.ts';
import { fromRecord, toRecord, type NamedValues } from '#shared/office/quickbase/records.ts';
import type { Realm } from './realm.ts';
import { idOf, type StoredRecord } from './table.ts';
import { runUpsert } from './upsert.ts';

type Entry<Table extends TableName> = NamedValues<Table> & { recordId?: number };

/** The realm as the office sees it in QuickBase's own pages: by table and field name. */
export class Office {
  private readonly realm: Realm;
  private readonly tables: Mapping['tables'];

  constructor(realm: Realm, mapping: Mapping) {
    this.realm = realm;
    this.tables = mapping.tables;
  }

  /** Adds records, or edits those that have a `recordId`. Returns the ids of the new ones. */
  save<Table extends TableName>(name: Table, entries: Entry<Table>[], now?: Date): number[] {
    const table = this.tables[name];
    const mergeFieldId = BUILT_IN_FIELDS.recordId;
    const data = entries.map((entry) => ({
      ...toRecord(table, entry),
      [mergeFieldId]: { value: entry.recordId },
    }));

    const upsert = { to: table.id, data, mergeFieldId, fieldsToReturn: [] };
    const { metadata } = runUpsert(this.realm, upsert, { now });
    if (metadata.lineErrors) throw new Error(`${name}: ${JSON.stringify(metadata.lineErrors)}`);
    return metadata.createdRecordIds;
  }

  list<Table extends TableName>(name: Table): (NamedValues<Table> & { recordId: number })[] {
    const table = this.realm.table(this.tables[name].id);
    return [...table.records.values()].map((record) => ({
      ...fromRecord(this.tables[name], table.toWire(record, table.fields)),
      recordId: idOf(record),
    }));
  }

  remove(name: TableName, recordId: number): void {
    this.realm.remove(this.realm.table(this.tables[name].id), recordId);
  }

  /** Sets a lookup or a formula, which leaves the record's modified time as it was. */
  derive(tableId: string, recordId: number, values: StoredRecord): void {
    const table = this.realm.table(tableId);
    this.realm.save(table, { ...table.records.get(recordId), ...values });
  }

  atomically(work: () => void): void {
    this.realm.atomically(work);
  }
}
