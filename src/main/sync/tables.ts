import type { Generated, Selectable } from 'kysely';

export type OperationState =
  | 'pending'
  /** Parked, because a rule on the server refused it. It waits for the user. */
  | 'refused'
  /** Parked, because every request that carried it failed. It is retried at growing intervals. */
  | 'undeliverable'
  | 'sent'
  | 'discarded';

export const PARKED_STATES: OperationState[] = ['refused', 'undeliverable'];
export const UNSENT_STATES: OperationState[] = ['pending', ...PARKED_STATES];

interface OutboxTable {
  seq: Generated<number>;
  id: string;
  kind: string;
  format: number;
  device_id: string;
  edited_at: string;
  clock_error_ms: number;
  table_name: string;
  row_id: string;
  base_version: number;
  /** JSON: what the server is sent. */
  fields: string;
  /** JSON: the ids of the operations that must be applied first. */
  depends_on: string;
  /** JSON: what the operation does to the row on this device. */
  patch: string;
  /** JSON: a `ChangeSummary`. */
  summary: string;
  state: OperationState;
  reason: string | null;
  /** By the server's clock. */
  state_changed_at: string | null;
  /** JSON that only the server reads: its signed record of when and how it first took the operation. */
  acceptance: string | null;
  /** By the server's clock: since when it has waited for work that other devices have yet to send. */
  waiting_since: string | null;
}
export type Operation = Selectable<OutboxTable>;

export interface RowKey {
  table_name: string;
  row_id: string;
}

/** What an operation does to one row. The first is in the outbox itself, and the rest in `other_rows`. */
export type RowChange = Pick<Operation, 'table_name' | 'row_id' | 'base_version' | 'patch'>;

export interface SyncStateTable {
  /** JSON that only the server reads. */
  cursor: string | null;
  /** How many full resyncs have begun. */
  generation: number;
  /** 1 from the start of a full resync until the rows that it did not bring have been removed. */
  is_resyncing: number;
  /** The first day from which the device has every record. Null if it has them all. */
  held_from: string | null;
  /** The role whose records `held_from` describes. */
  held_scope: string | null;
  /** The first day of the older records that the user has asked for, and when they last did. */
  wanted_from: string | null;
  wanted_at: string | null;
  /** How far the device's clock is ahead of the server's. */
  clock_error_ms: number;
  synced_at: string | null;
  /** When the checksums were last compared, or all was pulled afresh. */
  checked_at: string | null;
  /** Something that the user must be told, until they dismiss it. */
  notice: string | null;
  /** 1 once the server has a copy of this file's key. */
  is_key_kept: number;
}

interface AttachmentsTable {
  id: string;
  /** The draft, and later the submission, that the file is an answer in. */
  record_id: string;
  state: 'draft' | 'pending' | 'uploaded';
  media_type: string;
  size: number;
  /** Why the last upload failed. */
  problem: string | null;
  attempts: Generated<number>;
  /** By the server's clock. */
  uploaded_at: string | null;
  content: Buffer;
}

/** A column that must still be fetched for existing rows. The column `id` stands for the whole table. */
interface UnfilledTable {
  table_name: string;
  column_name: string;
  /** The app version that could not read a value, and so should not fetch it again. Blank otherwise. */
  too_new_for: Generated<string>;
  /** The last id that has been filled in. */
  filled_through: string | null;
}

export interface EngineTables {
  attachments: AttachmentsTable;
  /** A view: every row of every operation. */
  changed_rows: RowChange &
    Pick<Operation, 'seq' | 'id' | 'kind' | 'state' | 'reason'> & { place: number };
  other_rows: RowChange & { operation_id: string };
  outbox: OutboxTable;
  /** The server's version of each row that has unsent changes, as JSON. Null if it has none. */
  server_rows: RowKey & { content: string | null };
  sync_state: SyncStateTable;
  unfilled: UnfilledTable;
}
