import { Field, makeStyles } from '@fluentui/react-components';
import type { ReactElement, ReactNode } from 'react';

const useStyles = makeStyles({
  problem: { fontSize: '14px', lineHeight: '20px', fontWeight: 600, '& svg': { fontSize: '14px' } },
});

export interface FrameProps {
  label?: string;
  hint?: string;
  /** The field's name in its form. */
  name?: string;
  /** What is wrong with the value. */
  problem?: string | null;
}

/** A control's label, hint and error. */
export function FieldFrame({
  label,
  hint,
  name,
  problem,
  children,
}: FrameProps & { children: ReactNode }): ReactElement {
  const styles = useStyles();
  return (
    <Field
      label={label}
      hint={hint}
      validationMessage={problem ? { children: problem, className: styles.problem } : undefined}
      data-field={name}
      data-has-problem={problem ? true : undefined}
    >
      {children}
    </Field>
  );
}
