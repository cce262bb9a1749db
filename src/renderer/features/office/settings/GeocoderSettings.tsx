import type { ReactElement } from 'react';
import { Panel } from '#renderer/components/Panel.tsx';
import { SelectField } from '#renderer/components/form/SelectField.tsx';
import { TextField } from '#renderer/components/form/TextField.tsx';
import { layout } from '#renderer/components/layout.ts';
import type { PanelProps } from './settings-form.ts';

const GEOCODER_LABELS = { photon: 'Photon', nominatim: 'Nominatim or compatible', none: 'None' };

const GEOCODER_USES = [
  { label: 'Suggestions while typing', provider: 'suggest_provider', address: 'suggest_url' },
  { label: 'Address of a position', provider: 'reverse_provider', address: 'reverse_url' },
] as const;

export function GeocoderSettings({ form }: PanelProps): ReactElement {
  return (
    <Panel heading="Addresses">
      <p className={layout.muted}>
        These servers see what technicians type into a location, and where they are.
      </p>
      {GEOCODER_USES.map(({ label, provider, address }) => (
        <div key={provider} className={layout.columns}>
          <SelectField label={label} options={GEOCODER_LABELS} {...form.field(provider)} />
          <TextField
            label={`${label}: server`}
            inputMode="url"
            disabled={form.values[provider] === 'none'}
            {...form.field(address)}
          />
        </div>
      ))}
    </Panel>
  );
}
