// What an inspection does to its crane's findings. The steps are those of inspections.findings.sql.
import { isDeepStrictEqual } from 'node:util';
import type { z } from 'zod';
import { REOPENED } from '#shared/inspection/defects/repair.ts';
import { defectsTable } from '#shared/inspection/defects/tables.ts';
import { isMoreSevere } from '#shared/inspection/forms/findings.ts';
import type { Finding, ReadOut } from '#shared/inspection/inspections/read-out.ts';
import { mirroredId } from '#main/db/mirrored-id.ts';
import { selectRows } from '#main/db/read-row.ts';
import { among } from '#main/db/search.ts';
import type { Author } from '#main/features/platform/accounts/author.ts';
import { familyOf, survivors } from '#main/features/register/equipment/merged-cranes.ts';
import type { ChangedRow } from '#main/sync/change.ts';
import { changeTo, newReadOut } from './filed-rows.ts';
import { latestMeasurements, type FiledInspection } from './latest-measurements.ts';

type Stored = z.output<typeof defectsTable.row>;
type Row = Finding & Pick<Stored, 'id' | 'status' | 'seen_by' | 'also_known_as'> & Partial<Stored>;

/** The server has this rule too, as `private.file_findings`. findings-agreement.test.ts checks that they agree. */
export async function findingRows(author: Author, form: FiledInspection): Promise<ChangedRow[]> {
  const { db } = author;
  const family = await familyOf(db, (await survivors(db))(form.equipment_id));
  const stored = await selectRows(db, defectsTable, among('equipment_id', family), 'reported_at');
  const rows = new Findings(structuredClone(stored) as Row[], author, form).file();
  const descriptionOf = await latestMeasurements(db, family, form);

  return rows.flatMap((row) => {
    const before = stored.find(({ id }) => id === row.id);
    if (row.status === 'open' && row.is_reading)
      row.description = descriptionOf(row, before?.description) ?? row.description;
    if (before === undefined) return newReadOut(defectsTable, row.id, row);
    const changes = Object.entries(row).filter(
      ([column, value]) => !isDeepStrictEqual(value, before[column as keyof Stored]),
    );
    return changes.length > 0 ? changeTo(defectsTable, before, Object.fromEntries(changes)) : [];
  });
}

class Findings {
  readonly #rows: Row[];
  readonly #author: Author;
  readonly #form: FiledInspection;

  constructor(rows: Row[], author: Author, form: FiledInspection) {
    this.#rows = rows;
    this.#author = author;
    this.#form = form;
  }

  file(): Row[] {
    const { first_id, ticket_id, read_out } = this.#form;
    const seenBefore = this.#rows.filter(({ seen_by }) => seen_by.includes(first_id));
    const corrected = read_out.corrected.map((id) => this.#find(id));

    for (const row of this.#rows) {
      // For an amendment, first undo what the earlier forms of this inspection reported.
      row.seen_by = row.seen_by.filter((id) => id !== first_id);
      if (corrected.includes(row)) this.#close(row, SEEN_CORRECTED, ticket_id);
      else if (row.status === 'repaired' && row.closed_by_form === first_id)
        Object.assign(row, REOPENED);
    }
    for (const finding of read_out.findings) this.#report(finding.check_key, finding);
    for (const sighting of read_out.confirmed) this.#confirm(sighting, seenBefore);

    for (const row of seenBefore)
      if (row.seen_by.length === 0 && row.check_key) this.#close(row, WITHDRAWN, null);
    for (const row of this.#rows) {
      const wasWithdrawn = row.status === 'no_repair_needed' && row.closed_by_form;
      if (wasWithdrawn && row.seen_by.includes(first_id)) Object.assign(row, REOPENED);
    }
    return this.#rows;
  }

  #find(id: string): Row | undefined {
    const joined = this.#rows.find(({ also_known_as }) => also_known_as.includes(id));
    return joined ?? this.#rows.find((row) => row.id === id);
  }

  #close(row: Row, outcome: Partial<Row>, ticketId: string | null): void {
    if (row.status !== 'open') return;
    Object.assign(row, outcome, {
      certifier_name: this.#author.userName,
      certified_at: this.#author.now.toISOString(),
      closed_on_ticket_id: ticketId,
      closed_by_form: this.#form.first_id,
    });
  }

  #report(key: string, finding: Finding): void {
    const { id: submission_id, first_id, equipment_id, ticket_id } = this.#form;
    const id = mirroredId(first_id, key);
    let same = this.#find(id);
    // A reading has only one open finding, so a second failure joins the first.
    if (same === undefined && finding.is_reading) {
      same = this.#rows.find((row) => row.status === 'open' && row.check_key === finding.check_key);
      same?.also_known_as.push(id);
    }

    if (same === undefined) {
      this.#rows.push({
        ...finding,
        id,
        submission_id,
        equipment_id,
        found_on_ticket_id: ticket_id,
        reported_by: this.#author.userId,
        reporter_name: this.#author.userName,
        reported_at: this.#author.now.toISOString(),
        status: 'open',
        seen_by: [first_id],
        also_known_as: [],
      });
      return;
    }
    if (same.id === id && same.seen_by.length === 0)
      Object.assign(same, finding, { submission_id });
    this.#seeAgain(same, finding);
  }

  #confirm(sighting: ReadOut['confirmed'][number], seenBefore: Row[]): void {
    const known = this.#find(sighting.id);
    if (known === undefined) return;
    const wasClosedLater =
      seenBefore.includes(known) || (known.certified_at ?? '') > this.#form.first_signed_at;
    if (known.status === 'open' || wasClosedLater) return this.#seeAgain(known, sighting);

    // It was closed before this inspection, so the fault has come back.
    const { severity } = sighting;
    this.#report(known.id, {
      check_key: known.check_key || known.id,
      is_reading: known.is_reading,
      part: known.part,
      description: sighting.description ?? known.description,
      photos: [],
      severity: severity && isMoreSevere(severity, known.severity) ? severity : known.severity,
      recommendation: known.recommendation,
      rule: known.rule,
    });
  }

  /** The description comes from the more severe report. */
  #seeAgain(row: Row, { severity, description, recommendation }: Partial<Finding>): void {
    if (row.status === 'open' && severity && isMoreSevere(severity, row.severity))
      Object.assign(row, { severity, description, recommendation });
    row.seen_by.push(this.#form.first_id);
  }
}

const SEEN_CORRECTED: Partial<Row> = {
  status: 'repaired',
  certification_note: 'Seen to be corrected at an inspection.',
};
const WITHDRAWN: Partial<Row> = {
  status: 'no_repair_needed',
  certification_note: 'Withdrawn by an amendment.',
};
