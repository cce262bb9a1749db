import type { Content } from 'pdfmake/interfaces';
import type { InternalReport } from '#shared/inspection/pdf/forms.ts';
import { formatHours } from '#shared/pay/time-cards/hours.ts';
import { deviceZone } from '#shared/platform/device-zone.ts';
import { formatFullMoment } from '#shared/platform/wall-time.ts';
import { table, type Block, type Column } from '../platform/blocks.ts';

type Card = InternalReport['cards'][number];

const COLUMNS: Column[] = [
  { title: 'Technician' },
  { title: 'In', width: 116 },
  { title: 'Out', width: 116 },
  { title: 'Break', width: 42, alignment: 'right' },
  { title: 'Hours', width: 42, alignment: 'right' },
];

export function hoursTable(cards: Card[]): Block {
  const total = cards.reduce((sum, { total_hours }) => sum + (total_hours ?? 0), 0);
  const totals = ['Total', '', '', '', formatHours(total)].map((text) => ({ text, bold: true }));
  return table(COLUMNS, [...cards.map(rowOf), totals]);
}

function rowOf(card: Card): Content[] {
  const { clock_in, clock_out, total_hours, time_zone } = card;
  return [
    [card.technician, ...remarksOn(card).map((text) => ({ text, style: 'caption' }))],
    formatFullMoment(clock_in, time_zone),
    clock_out === null ? 'Still open' : formatFullMoment(clock_out, time_zone),
    `${card.break_minutes} min`,
    total_hours === null ? '' : formatHours(total_hours),
  ];
}

/** Explains a row whose hours differ from what its times suggest. */
function remarksOn({ time_zone, shared_minutes, is_held }: Card): string[] {
  return [
    ...(time_zone === deviceZone() ? [] : [`${time_zone} time`]),
    ...(shared_minutes > 0 ? [`${shared_minutes} min paid on another card`] : []),
    ...(is_held ? ['Not paid until the office reviews it'] : []),
  ];
}
