import { makeStyles, mergeClasses, tokens } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import type { Revision } from '#shared/pay/time-cards/calls.ts';
import { deviceZone } from '#shared/platform/device-zone.ts';
import { formatMoment } from '#shared/platform/wall-time.ts';
import { useCall } from '#renderer/bridge/use-call.ts';
import { Loaded } from '#renderer/components/Loaded.tsx';
import { useLayout } from '#renderer/components/layout.ts';

const VERBS: Record<Revision['kind'], string> = {
  edit: 'Edited by',
  correction: 'Corrected by',
  entry: 'Entered by',
  overruled: "Set aside for the office's correction: an edit by",
};

const useStyles = makeStyles({
  list: { marginTop: '8px', gap: '12px' },
  revision: { paddingLeft: '12px', borderLeft: `3px solid ${tokens.colorNeutralStroke1}` },
});

/** Each change to a card that has reached the server, newest first. */
export function CardHistory({ id }: { id: string }): ReactElement {
  const styles = useStyles();
  const layout = useLayout();
  return (
    <Loaded query={useCall('timeCards.history', { id })} failure="Failed to load time card">
      {(revisions) => (
        <ul aria-label="History" className={mergeClasses(layout.stack, styles.list)}>
          {revisions.map(({ id: key, kind, editor_name, edited_at, reason, changes }) => (
            <li key={key} className={mergeClasses(layout.typed, styles.revision)}>
              <p className={layout.strong}>
                {VERBS[kind]} {editor_name}, {formatMoment(edited_at, deviceZone())}
              </p>
              {reason !== null && <p>Reason: {reason}</p>}
              {changes.map(({ label, before, after }) => (
                <p key={label} className={layout.muted}>
                  {label}: {kind === 'entry' ? after : `${before} → ${after}`}
                </p>
              ))}
            </li>
          ))}
        </ul>
      )}
    </Loaded>
  );
}
