import { Button, Field, Input, makeStyles } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import { toWallTime } from '#shared/platform/wall-time.ts';
import { useLayout } from '#renderer/components/layout.ts';

const useStyles = makeStyles({
  now: { padding: '0 10px' },
});

interface Props {
  label: string;
  zone: string;
  value: string;
  error: string | undefined;
  hint?: string;
  required?: boolean;
  onChange: (value: string) => void;
}

export function TimeField({
  label,
  zone,
  value,
  error,
  hint,
  required,
  onChange,
}: Props): ReactElement {
  const styles = useStyles();
  const layout = useLayout();
  return (
    <Field label={label} hint={error ? undefined : hint} validationMessage={error}>
      <div className={layout.inputRow}>
        <Input
          type="datetime-local"
          required={required}
          value={value}
          onChange={(_event, data) => onChange(data.value)}
        />
        <Button className={styles.now} onClick={() => onChange(toWallTime(new Date(), zone))}>
          Now
        </Button>
      </div>
    </Field>
  );
}
