export const roundIndexes = [
  `create index alerting_tickets on service_tickets (created_at)
   where (is_new_call_out or (is_emergency and status <> 'completed')) and deleted_at is null`,
  'create index canceled_tickets on service_tickets (due_date) where cancel_reason is not null',
];
