// The model's picture of quotes and billing.

interface Charge {
  id: string;
  quantity: number;
  price: number;
}

export interface SentCopy {
  tax_rate: number;
  sent_lines: { id: string; charges: Charge[] }[];
}

export interface Quote {
  state: 'draft' | 'sent' | 'answered' | 'replaced' | 'withdrawn';
  replaces: string | null;
  sent?: SentCopy;
}

export interface Answer {
  quote_id: string;
  line_id: string;
  is_approved: boolean;
  ticket_id: string | null;
}

export function emptyBooks() {
  return {
    quotes: new Map<string, Quote>(),
    /** Lines by "quote line", and charges by "quote line charge". */
    rows: new Map<string, Record<string, unknown>>(),
    /** By "quote line". */
    answers: new Map<string, Answer>(),
    partUses: new Map<string, { ticket_id: string; quantity: string }>(),
    /** Each run's number and bills. */
    runs: new Map<string, { number: unknown; bills: unknown }>(),
    /** The races that came about, so that a run can show that it met them. */
    races: [] as string[],
  };
}

export type Books = ReturnType<typeof emptyBooks>;
