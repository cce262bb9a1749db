// Works out what a file would add, row by row, without writing anything.
import { messageOf } from '../../platform/errors.ts';
import { MAX_IMPORT_ROWS } from '../../platform/limits.ts';
import type { JobEntry } from '../../work/jobs/tables.ts';
import type { TicketFields } from '../../work/tickets/tables.ts';
import { assigneeFinder, type Assignee } from './assignees.ts';
import type { DateOrder, ImportChoices, ImportKind, ImportPreview, Place } from './calls.ts';
import { keyOf } from './cells.ts';
import { CranePlanner, type CranePlan, type Register } from './cranes.ts';
import { bodyOf } from './data-rows.ts';
import { isAmbiguous, mayBeYearFirst, provenOrder, readingsOf } from './dates.ts';
import { PricePlanner, type PlannedPrice, type PriceBook } from './prices.ts';
import {
  checkCells,
  checkNumber,
  checkWidth,
  checkYear,
  contentOf,
  readJob,
  readTicket,
  type Row,
} from './row.ts';
import { matchingProblem, type Table } from './selection.ts';
import { describePlace, tooManyRows } from './sheet.ts';
import { FIELD_LABELS, JOB_DETAILS, REQUIRED, type EntryField } from './spellings.ts';

type Numbered = Extract<ImportKind, 'tickets' | 'jobs'>;
type Details = Partial<Record<EntryField, string | null>>;

/** What the company has already. Numbers are keyed by `keyOf`. */
export interface Existing {
  tickets: ReadonlyMap<string, Details>;
  jobs: ReadonlyMap<string, Details>;
  people: readonly Assignee[];
  register: Register;
  priceBook: PriceBook;
  thisYear: number;
}

export interface Plan extends Pick<
  ImportPreview,
  'ambiguous_date' | 'already_here' | 'errors' | 'left_out' | 'hidden_rows' | 'needs_matching'
> {
  register: CranePlan;
  prices: PlannedPrice[];
  jobs: (Place & { entry: JobEntry })[];
  /** A ticket's job is named by its number, because it may be one of those to add. */
  tickets: (Place & { entry: TicketFields; job_number: string | null })[];
}

export function planImport(tables: Table[], existing: Existing, choices: ImportChoices): Plan {
  const problem = matchingProblem(tables);
  const known = { ticket_number: existing.tickets, job_number: existing.jobs };
  const bodies = (problem ? [] : tables)
    .filter(({ isRead }) => isRead)
    // Jobs first, so that tickets find theirs on a later sheet too.
    .toSorted((left, right) => left.header.kind.localeCompare(right.header.kind))
    .map((table) => bodyOf(table, known, choices.include_hidden_rows));
  const rows = bodies.flatMap((body) => body.rows);
  if (rows.length > MAX_IMPORT_ROWS) throw tooManyRows();

  const { order, ambiguous_date } = settleDates(rows, choices.date_order);
  const cranes = new CranePlanner(existing.register, choices.capacity_unit);
  const prices = new PricePlanner(existing.priceBook, existing.register);
  const planner = new Planner(
    existing,
    order,
    { cranes, prices },
    {
      register: cranes.plan,
      prices: prices.plan,
      jobs: [],
      tickets: [],
      errors: problem
        ? [{ sheet: problem.sheet.name, row: problem.header.row.number, message: problem.message }]
        : [],
      left_out: bodies.flatMap((body) => body.leftOut),
      already_here: 0,
      hidden_rows: bodies.reduce((sum, body) => sum + body.hiddenRows, 0),
      needs_matching: problem?.message ?? null,
      ambiguous_date,
    },
  );
  const dates = rows.map(({ cell }) => cell('due_date'));
  const yearMayBeFirst = mayBeYearFirst(dates, existing.thisYear);
  for (const row of rows) planner.take(row, yearMayBeFirst);
  return planner.plan;
}

/** Planners for the kinds of import whose rows have no single number. */
interface Others {
  cranes: CranePlanner;
  prices: PricePlanner;
}

class Planner {
  readonly plan: Plan;
  readonly #existing: Existing;
  readonly #order: DateOrder;
  readonly #others: Others;
  readonly #findAssignee: ReturnType<typeof assigneeFinder>;
  /** The company's jobs, and the ones planned so far. */
  readonly #jobs: Map<string, Details>;
  readonly #firstRows = { tickets: new Map<string, Row>(), jobs: new Map<string, Row>() };
  readonly #faults = new Map<Row, unknown>();

  constructor(existing: Existing, order: DateOrder, others: Others, plan: Plan) {
    this.#others = others;
    this.plan = plan;
    this.#existing = existing;
    this.#order = order;
    this.#findAssignee = assigneeFinder(existing.people);
    this.#jobs = new Map(existing.jobs);
  }

  take(row: Row, yearMayBeFirst: boolean): void {
    try {
      checkCells(row);
      if (!row.table.sheet.isWorkbook) {
        checkWidth(row);
        checkNumber(row, 'ticket_number', this.#existing.tickets);
        checkNumber(row, 'job_number', this.#existing.jobs);
      }
      if (yearMayBeFirst) checkYear(row);
      const { kind } = row.table.header;
      if (kind === 'cranes' || kind === 'prices') this.#takeOther(row, kind);
      else if (!this.#isNew(row, kind)) this.plan.already_here += 1;
      else if (kind === 'jobs') this.#addJob(row);
      else this.#addTicket(row);
    } catch (error) {
      this.#faults.set(row, error);
      this.plan.errors.push({ ...row.place, message: shortened(messageOf(error)) });
    }
  }

  #takeOther(row: Row, kind: keyof Others): void {
    const field = kind === 'cranes' ? 'serial_number' : 'part_number';
    if (!row.table.sheet.isWorkbook && /\dE\+\d+$/i.test(row.cell(field)))
      checkNumber(row, field, new Set());
    const note = (message: string): void =>
      void this.plan.left_out.push({ ...row.place, message: shortened(message) });
    if (!this.#others[kind].take(row, note)) this.plan.already_here += 1;
  }

  #isNew(row: Row, kind: Numbered): boolean {
    const [field] = REQUIRED[kind];
    const number = row.cell(field);
    if (number === '') throw new Error(`${FIELD_LABELS[field]} is required.`);

    const earlier = this.#firstRows[kind].get(keyOf(number));
    if (earlier === undefined) {
      this.#firstRows[kind].set(keyOf(number), row);
      return !this.#existing[kind].has(keyOf(this.#numberOf(row, kind)));
    }

    const where = describePlace(earlier.place);
    if (contentOf(earlier) !== contentOf(row))
      throw new Error(`${FIELD_LABELS[field]} "${number}" is in ${where} too.`);
    if (this.#faults.has(earlier)) throw this.#faults.get(earlier);
    this.plan.left_out.push({
      ...row.place,
      message: shortened(`The same as ${where}: ${number}`),
    });
    return false;
  }

  /** 00042 is the company's 42 if it has the same title: only the cell's format differs. */
  #numberOf({ cell }: Row, kind: Numbered): string {
    const [numberField, titleField] = REQUIRED[kind];
    const number = cell(numberField);
    if (this.#existing[kind].has(keyOf(number))) return number;

    const unpadded = number.replace(/^0+(?=\d+$)/, '');
    const title = this.#existing[kind].get(unpadded)?.[titleField];
    return title && keyOf(title) === keyOf(cell(titleField)) ? unpadded : number;
  }

  #addJob(row: Row): void {
    const entry = readJob(row);
    this.plan.jobs.push({ ...row.place, entry });
    this.#jobs.set(keyOf(entry.job_number), entry);
  }

  #addTicket(row: Row): void {
    const entry = readTicket(row, this.#order, this.#findAssignee(row.values('assigned_to')));
    const job_number = this.#numberOf(row, 'jobs') || null;
    if (job_number !== null && !this.#jobs.has(keyOf(job_number))) {
      if (row.cell('job_name') === '')
        throw new Error(`There is no job "${job_number}". Import it first, or give its Job Name.`);
      this.#addJob(row);
    }
    this.plan.tickets.push({ ...row.place, entry, job_number });
    this.#noteUnkeptJobDetails(row, job_number);
  }

  /** A ticket's row never changes a job, and cannot make one that has no number. */
  #noteUnkeptJobDetails(row: Row, jobNumber: string | null): void {
    const job = jobNumber === null ? {} : this.#jobs.get(keyOf(jobNumber));
    const unkept = JOB_DETAILS.filter(
      (field) => row.cell(field) !== '' && keyOf(row.cell(field)) !== keyOf(job?.[field] ?? ''),
    );
    if (unkept.length === 0) return;

    const cells = unkept.map((field) => `${FIELD_LABELS[field]} "${row.cell(field)}"`).join(', ');
    const why =
      jobNumber === null ? 'The row has no Job Number' : `Job ${jobNumber} stays as it is`;
    const message = shortened(`${why}, so the ticket is imported without ${cells}.`);
    this.plan.left_out.push({ ...row.place, message });
  }
}

function shortened(message: string): string {
  return message.slice(0, 400).toWellFormed();
}

function settleDates(
  rows: Row[],
  chosenOrder: DateOrder | null,
): Pick<Plan, 'ambiguous_date'> & { order: DateOrder } {
  const dates = rows.map(({ place, cell }) => {
    const typed = cell('due_date');
    return { ...place, typed, ...readingsOf(typed) };
  });
  const proven = provenOrder(dates);
  const doubtful = proven === null ? dates.find(isAmbiguous) : undefined;
  return {
    order: proven ?? chosenOrder ?? 'month_first',
    ambiguous_date: doubtful
      ? {
          ...doubtful,
          month_first: doubtful.month_first ?? '',
          day_first: doubtful.day_first ?? '',
        }
      : null,
  };
}
