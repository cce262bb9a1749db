import { Field, Input, Select } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import { geocoderSchema, type CompanySettings } from '#shared/platform/settings/company.ts';
import { Panel } from '#renderer/components/Panel.tsx';
import { useLayout } from '#renderer/components/layout.ts';

const GEOCODER_LABELS = { photon: 'Photon', nominatim: 'Nominatim or compatible', none: 'None' };

const GEOCODER_USES = [
  { label: 'Suggestions while typing', provider: 'suggest_provider', address: 'suggest_url' },
  { label: 'Address of a position', provider: 'reverse_provider', address: 'reverse_url' },
] as const;

interface Props {
  value: CompanySettings;
  onChange: (changes: Partial<CompanySettings>) => void;
}

export function GeocoderSettings({ value, onChange }: Props): ReactElement {
  const layout = useLayout();
  return (
    <Panel heading="Addresses">
      <p className={layout.muted}>
        These servers see what technicians type into a location, and where they are.
      </p>
      {GEOCODER_USES.map(({ label, provider, address }) => (
        <div key={provider} className={layout.columns}>
          <Field label={label}>
            <Select
              value={value[provider]}
              onChange={(_event, data) =>
                onChange({ [provider]: geocoderSchema.parse(data.value) })
              }
            >
              {geocoderSchema.options.map((geocoder) => (
                <option key={geocoder} value={geocoder}>
                  {GEOCODER_LABELS[geocoder]}
                </option>
              ))}
            </Select>
          </Field>
          <Field label={`${label}: server`}>
            <Input
              inputMode="url"
              disabled={value[provider] === 'none'}
              value={value[address]}
              onChange={(_event, data) => onChange({ [address]: data.value })}
            />
          </Field>
        </div>
      ))}
    </Panel>
  );
}
