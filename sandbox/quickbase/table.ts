import { BUILT_IN_FIELDS } from '#shared/office/quickbase/app-tables.ts';
import type { QuickBaseRecord } from '#shared/office/quickbase/records.ts';
import { badRequest } from './api-error.ts';
import { blankOf, BUILT_INS, type Field, type StoredValue } from './fields.ts';

export type StoredRecord = Record<number, StoredValue>;

export function idOf(record: StoredRecord): number {
  return Number(record[BUILT_IN_FIELDS.recordId]);
}

export interface Layout {
  id: string;
  appId: string;
  name: string;
  /** Record ID#, unless it is given. */
  keyFieldId?: number;
  /** Without the built-in ones. */
  fields: Field[];
}

/** One table in memory. The realm writes it to disk. */
export class Table {
  readonly id: string;
  layout: Layout;
  readonly records = new Map<number, StoredRecord>();
  /** Record ids are never used twice, even after a delete. */
  lastRecordId = 0;
  /** The record that last held each value of a unique field, by "field id:value". */
  private readonly lastHolders = new Map<string, number>();

  constructor(layout: Layout) {
    this.id = layout.id;
    this.layout = layout;
  }

  get keyFieldId(): number {
    return this.layout.keyFieldId ?? BUILT_IN_FIELDS.recordId;
  }

  get fields(): Field[] {
    return [...BUILT_INS, ...this.layout.fields];
  }

  put(record: StoredRecord): void {
    this.records.set(idOf(record), record);
    for (const { id, unique } of this.layout.fields) {
      if (unique) this.lastHolders.set(`${id}:${JSON.stringify(record[id])}`, idOf(record));
    }
  }

  field(id: number): Field {
    const field = this.fields.find((candidate) => candidate.id === id);
    if (field === undefined) throw badRequest(`Field ${id} does not exist in table ${this.id}.`);
    return field;
  }

  valueOf(record: StoredRecord, field: Field): StoredValue {
    return record[field.id] ?? blankOf(field);
  }

  findBy(field: Field, value: unknown): StoredRecord | undefined {
    if (field.id === BUILT_IN_FIELDS.recordId) return this.records.get(Number(value));
    const record = this.records.get(
      this.lastHolders.get(`${field.id}:${JSON.stringify(value)}`) ?? 0,
    );
    return record?.[field.id] === value ? record : undefined;
  }

  toWire(record: StoredRecord, fields: Field[]): QuickBaseRecord {
    return Object.fromEntries(
      fields.map((field) => [field.id, { value: this.wireValue(record, field) }]),
    );
  }

  private wireValue(record: StoredRecord, field: Field): unknown {
    const value = this.valueOf(record, field);
    if (field.isMultiSelect) {
      const choices = value as string | string[];
      return String(choices).split(';').filter(Boolean);
    }
    if (!Array.isArray(value)) return value;

    const versions = value.map(({ fileName }, index) => ({ fileName, versionNumber: index + 1 }));
    const url = `/files/${this.id}/${idOf(record)}/${field.id}/${value.length}`;
    return { url: value.length === 0 ? '' : url, versions };
  }
}
