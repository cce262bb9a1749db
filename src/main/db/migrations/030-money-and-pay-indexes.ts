const recheckAllPeriods = ['holidays', 'employments'].flatMap((table) =>
  ['insert', 'update', 'delete'].map(
    (event) => `create trigger recheck_after_${table}_${event} after ${event} on ${table}
      begin delete from checked_periods; end`,
  ),
);

export const moneyAndPayIndexes = [
  'create index expenses_by_ticket on expenses (ticket_id)',
  'create index quoted_parts_by_ticket on quoted_parts (ticket_id)',
  'create index merged_sites on sites (merged_into) where merged_into is not null',
  'delete from checked_periods',
  ...recheckAllPeriods,
];
