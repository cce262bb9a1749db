import { Button, makeStyles } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import { toWallTime } from '#shared/platform/wall-time.ts';
import { TextField } from '#renderer/components/form/TextField.tsx';
import type { Binding } from '#renderer/components/form/use-form.ts';

const useStyles = makeStyles({
  now: { padding: '0 10px' },
});

interface Props extends Binding<string> {
  label: string;
  zone: string;
  hint?: string;
  required?: boolean;
}

export function TimeField({ zone, ...field }: Props): ReactElement {
  const styles = useStyles();
  const setNow = (): void => field.onChange(toWallTime(new Date(), zone));
  return (
    <TextField
      {...field}
      type="datetime-local"
      action={
        <Button className={styles.now} onClick={setNow}>
          Now
        </Button>
      }
    />
  );
}
