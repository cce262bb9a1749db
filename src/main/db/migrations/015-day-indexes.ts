export const dayIndexes = [
  "create index tickets_by_last_visit on service_tickets (visits ->> '$[#-1].day') where visits is not null",
  'create index jobs_by_any_case on jobs (job_number collate nocase)',
  'create index steps_by_ticket on shared_steps (ticket_id)',
  'create index steps_by_user on shared_steps (user_id, form_date)',
  'create index receipts_by_ticket on ticket_receipts (ticket_id)',
  'create index leave_by_day on leave_days (day)',
  'create index absences_by_day on absences (day)',
  'create index dues_by_crane on dues (equipment_id, due_on)',
  'create index unmet_dues on dues (equipment_id, due_on) where inspection_id is null and skip_reason is null',
  'create index inspections_by_day on inspections (inspected_on)',
];
