import { addColumn } from './helpers.ts';

export const roundRules = [
  addColumn('service_tickets', 'emergency_number', 'real not null default 0'),
  addColumn('service_tickets', 'is_new_call_out', 'integer not null default 0'),
  addColumn('service_tickets', 'hold_reason', 'text'),
  addColumn('service_tickets', 'hold_until', 'text'),
  addColumn('service_tickets', 'cancel_reason', 'text'),
  addColumn('service_tickets', 'is_newly_withdrawn', 'integer not null default 0'),
  addColumn('service_tickets', 'contract_id', 'text'),
  addColumn('service_tickets', 'completed_at', 'text'),
  addColumn('ticket_receipts', 'emergency_number', 'real not null default 1'),
  addColumn('contracts', 'renews', 'text'),
  addColumn('dues', 'is_withdrawn', 'integer not null default 0'),
];
