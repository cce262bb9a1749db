// What the server notes about a form that it stores, for the office to look at.

/** How long the office's home page counts a flagged form. */
export const RECENT_FLAG_DAYS = 7;

interface FlagWords {
  label: string;
  meaning: string;
}

export const FORM_FLAGS = {
  arrived_late: { label: 'Late', meaning: 'It reached the server over 7 days after its date.' },
  ticket_reassigned: {
    label: 'Not their ticket',
    meaning: 'When it arrived, its ticket was not assigned to this technician.',
  },
  other_site: {
    label: 'Not their site',
    meaning: 'This technician has had no ticket where its crane stands.',
  },
  ticket_closed: {
    label: 'Closed ticket',
    meaning: 'When it arrived, its ticket was already completed.',
  },
  ticket_deleted: {
    label: 'Deleted ticket',
    meaning: 'When it arrived, its ticket had been deleted, or was unknown to the server.',
  },
  wrong_clock: {
    label: 'Wrong clock',
    meaning: "The tablet's clock was over 5 minutes off, so its date and time may be too.",
  },
  outside_window: {
    label: 'Doubtful time',
    meaning: 'Its time of submission is ahead of when it was saved, or over 7 days before.',
  },
  user_deactivated: {
    label: 'Sent while inactive',
    meaning: "It arrived after this technician's account was deactivated.",
  },
  other_kind: {
    label: 'Taken for another kind',
    meaning: 'The tablet counted it as a JSA or a DVIR, which it is not. Its ticket may lack one.',
  },
} satisfies Record<string, FlagWords>;

/** A flag from a newer server is shown by its name. */
export function wordsForFlag(flag: string): FlagWords {
  const known: Partial<Record<string, FlagWords>> = FORM_FLAGS;
  return (
    known[flag] ?? { label: flag.replaceAll('_', ' '), meaning: 'Update the app to read more.' }
  );
}
