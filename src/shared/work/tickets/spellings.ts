// The words that people type for a ticket's priority and status, in QuickBase or a spreadsheet.

export const PRIORITY_SPELLINGS = {
  high: ['High', 'urgent', 'critical', 'emergency'],
  medium: ['Medium', 'med', 'normal'],
  low: ['Low'],
};

export const STATUS_SPELLINGS = {
  open: ['Open', 'new', 'assigned', 'scheduled', 'not started'],
  in_progress: ['In Progress', 'started'],
  completed: ['Completed', 'complete', 'done', 'closed'],
};
