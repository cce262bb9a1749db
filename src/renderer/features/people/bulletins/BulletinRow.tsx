import { Button, makeStyles, Switch, tokens } from '@fluentui/react-components';
import { DeleteRegular } from '@fluentui/react-icons';
import type { ReactElement } from 'react';
import type { Bulletin } from '#shared/people/bulletins/calls.ts';
import { deviceZone } from '#shared/platform/device-zone.ts';
import { formatMoment } from '#shared/platform/wall-time.ts';
import { useAction } from '#renderer/bridge/use-action.ts';
import { ConfirmDialog } from '#renderer/components/ConfirmDialog.tsx';
import { Row } from '#renderer/components/Row.tsx';
import { Tag } from '#renderer/components/Tag.tsx';
import { useLayout } from '#renderer/components/layout.ts';
import { TYPE_LABELS } from './bulletin-types.ts';

const useEdges = makeStyles({
  info: { borderLeft: `6px solid ${tokens.colorBrandBackground}` },
  warning: { borderLeft: `6px solid ${tokens.colorPaletteYellowBackground3}` },
  success: { borderLeft: `6px solid ${tokens.colorPaletteGreenBackground3}` },
  error: { borderLeft: `6px solid ${tokens.colorPaletteRedBackground3}` },
});

export function BulletinRow({ bulletin }: { bulletin: Bulletin }): ReactElement {
  const layout = useLayout();
  const { id, version, message, type, is_active } = bulletin;
  const toggle = useAction('bulletins.update', {
    success: is_active ? 'Bulletin deactivated' : 'Bulletin activated',
    failure: 'Error',
  });
  const remove = useAction('bulletins.delete', {
    success: 'Bulletin deleted successfully',
    failure: 'Error',
  });

  const controls = (
    <>
      <Switch
        label={is_active ? 'Active' : 'Inactive'}
        checked={is_active}
        onChange={() => toggle.run({ id, version, changes: { is_active: !is_active } })}
      />
      <ConfirmDialog
        trigger={<Button icon={<DeleteRegular />} aria-label="Delete" />}
        title="Delete Bulletin"
        confirm="Delete"
        onConfirm={() => remove.run({ id })}
      >
        Are you sure you want to delete this bulletin? This action cannot be undone.
      </ConfirmDialog>
    </>
  );
  return (
    <Row label={message} className={useEdges()[type]} end={controls}>
      <p className={layout.typed}>{message}</p>
      <p className={layout.row}>
        <Tag tone={type}>{TYPE_LABELS[type]}</Tag>
        <span className={layout.muted}>{formatMoment(bulletin.created_at, deviceZone())}</span>
      </p>
    </Row>
  );
}
