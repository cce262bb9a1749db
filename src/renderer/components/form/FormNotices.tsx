import { Button, makeStyles } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { Notice } from '../Notice.tsx';
import { keepFocusInDialog } from '../keep-focus.ts';
import { WHOLE_FORM } from './problems.ts';
import type { FormControls } from './use-form.ts';

const useStyles = makeStyles({ restored: { order: -1 }, problem: { width: '100%' } });

/** It is drawn at the top but comes after the fields, so Start Over never gets a dialog's first focus. */
export function RestoredNotice({ form }: { form: FormControls }): ReactNode {
  const styles = useStyles();
  if (form.restored === null) return null;
  return (
    <div className={styles.restored}>
      <Notice
        tone="warning"
        action={
          <Button onClickCapture={keepFocusInDialog} onClick={form.startOver}>
            Start Over
          </Button>
        }
      >
        This is what you typed before. It is not saved yet.
        {form.restored === 'outdated' && ' The record has changed since, so check it first.'}
      </Notice>
    </div>
  );
}

/** The error that belongs to no field on screen. */
export function FormProblem({ form }: { form: FormControls }): ReactNode {
  const styles = useStyles();
  const message = form.problemAt(WHOLE_FORM);
  if (message === undefined) return null;
  return (
    <div className={styles.problem} tabIndex={-1} data-has-problem>
      <Notice tone="error">{message}</Notice>
    </div>
  );
}
