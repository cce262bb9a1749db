import {
  Field,
  Input,
  makeStyles,
  mergeClasses,
  type InputProps as FluentInputProps,
} from '@fluentui/react-components';
import type { ReactElement } from 'react';
import { LocateButton } from '#renderer/features/platform/places/LocateButton.tsx';
import type { InputProps } from './props.ts';

const useStyles = makeStyles({
  parts: {
    display: 'grid',
    alignItems: 'end',
    gap: '8px',
    '& .fui-Input, & input': { minWidth: 0 },
  },
  coordinates: { gridTemplateColumns: 'minmax(0, 1fr) minmax(0, 1fr) auto' },
  address: {
    gridTemplateColumns: 'minmax(0, 3fr) minmax(0, 2fr) minmax(0, 2fr)',
    '& > :first-child': { gridColumn: '1 / -1' },
  },
});

interface PartProps extends Pick<FluentInputProps, 'inputMode' | 'autoCapitalize'> {
  label: string;
  value: string;
  onChange: (value: string) => void;
}

function Part({ label, onChange, ...input }: PartProps): ReactElement {
  return (
    <Field label={label}>
      <Input {...input} maxLength={200} onChange={(_event, { value }) => onChange(value)} />
    </Field>
  );
}

function bind<Name extends string, Whole extends Record<Name, string>>(
  whole: Whole,
  name: Name,
  onChange: (whole: Whole) => void,
): Pick<PartProps, 'value' | 'onChange'> {
  return { value: whole[name], onChange: (value) => onChange({ ...whole, [name]: value }) };
}

export function CoordinatesInput({ line, answer, aria, onChange }: InputProps): ReactElement {
  const styles = useStyles();
  const given =
    answer?.type === 'coordinates'
      ? answer
      : ({ type: 'coordinates', latitude: '', longitude: '' } as const);
  return (
    <div
      role="group"
      aria-labelledby={aria['aria-labelledby']}
      className={mergeClasses(styles.parts, styles.coordinates)}
    >
      <Part label="Latitude" {...bind(given, 'latitude', onChange)} />
      <Part label="Longitude" {...bind(given, 'longitude', onChange)} />
      <LocateButton
        label={line.label}
        onLocated={({ latitude, longitude }) =>
          onChange({
            type: 'coordinates',
            latitude: latitude.toFixed(6),
            longitude: longitude.toFixed(6),
          })
        }
      />
    </div>
  );
}

export function AddressInput({ answer, aria, onChange }: InputProps): ReactElement {
  const styles = useStyles();
  const given =
    answer?.type === 'address'
      ? answer
      : ({ type: 'address', street: '', city: '', state: '', zip: '' } as const);
  return (
    <div
      role="group"
      aria-labelledby={aria['aria-labelledby']}
      className={mergeClasses(styles.parts, styles.address)}
    >
      <Part label="Street" autoCapitalize="words" {...bind(given, 'street', onChange)} />
      <Part label="City" autoCapitalize="words" {...bind(given, 'city', onChange)} />
      <Part label="State" autoCapitalize="characters" {...bind(given, 'state', onChange)} />
      <Part label="ZIP" inputMode="numeric" {...bind(given, 'zip', onChange)} />
    </div>
  );
}
