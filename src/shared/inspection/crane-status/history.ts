import type { CraneHistory } from './calls.ts';

/** Adds older history from the server. Where both have a row, the device's copy is newer, and is kept. */
export function withEarlier(file: CraneHistory, stored: CraneHistory): CraneHistory {
  return {
    inspections: joined(
      file.inspections,
      stored.inspections,
      (one) => `${one.inspected_on} ${one.submitted_at}`,
    ),
    findings: joined(file.findings, stored.findings, (one) => one.reported_at),
    tag_outs: joined(file.tag_outs, stored.tag_outs, (one) => one.created_at),
  };
}

function joined<Row extends { id: string }>(
  here: Row[],
  there: Row[],
  timeOf: (row: Row) => string,
): Row[] {
  const rows = new Map([...there, ...here].map((row) => [row.id, row]));
  return [...rows.values()].sort((left, right) => timeOf(right).localeCompare(timeOf(left)));
}
