import { deviceReportSchema } from '../../../shared/device/calls.ts';
import { instant } from '../../../shared/values.ts';
import type { Pulled } from '../../db/pulled.ts';
import { syncedColumns } from '../../sync/rules.ts';

export const devicesTable = {
  name: 'devices',
  columns: syncedColumns.extend({
    ...deviceReportSchema.shape,
    received_through: instant.nullable().default(null),
  }),
};

export interface DeviceTables {
  devices: Pulled<typeof devicesTable>;
}
