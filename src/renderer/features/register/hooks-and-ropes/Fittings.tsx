import { Button } from '@fluentui/react-components';
import { useState, type ReactNode } from 'react';
import { formatDate } from '#shared/platform/wall-time.ts';
import { fittingsOf, type Fitting } from '#shared/register/hooks-and-ropes/fittings.ts';
import { partsOf, survivingHoist, type Register } from '#shared/register/hooks-and-ropes/parts.ts';
import { Panel } from '#renderer/components/Panel.tsx';
import { layout } from '#renderer/components/layout.ts';
import { CorrectPartDialog } from './CorrectPartDialog.tsx';

/** Each replacement of a hook, rope or chain, with who made it and when. */
export function Fittings({ register }: { register: Register }): ReactNode {
  const [correcting, setCorrecting] = useState<{ fitting: Fitting; isOld: boolean } | null>(null);
  const fittings = fittingsOf(register);
  if (fittings.length === 0) return null;

  const { hoist_id = '', kind = 'hook', id } = correcting?.fitting ?? {};
  const hoist = survivingHoist(register, hoist_id);
  const parts = partsOf(register, hoist_id, kind);
  const part = parts[parts.findIndex((one) => one.id === id) - Number(correcting?.isOld)];

  return (
    <Panel heading="Replacements">
      {fittings.map((fitting) => (
        <div key={fitting.id} role="group" aria-label={fitting.title} className={layout.spread}>
          <div className={layout.tightStack}>
            <h3>{fitting.title}</h3>
            {fitting.description && <p>{fitting.description}</p>}
            <p className={layout.muted}>
              {[fitting.fitted_on && `Fitted ${formatDate(fitting.fitted_on)}`, fitting.fitted_by]
                .filter(Boolean)
                .join(' · ')}
            </p>
          </div>
          <div className={layout.row}>
            <Button appearance="subtle" onClick={() => setCorrecting({ fitting, isOld: true })}>
              Correct Old Part
            </Button>
            <Button onClick={() => setCorrecting({ fitting, isOld: false })}>Correct</Button>
          </div>
        </div>
      ))}
      {hoist && part && (
        <CorrectPartDialog hoist={hoist} part={part} onClose={() => setCorrecting(null)} />
      )}
    </Panel>
  );
}
