import { Button } from '@fluentui/react-components';
import type { ReactElement, ReactNode } from 'react';
import { SubmitBar } from '../SubmitBar.tsx';
import { keepFocusInDialog } from '../keep-focus.ts';
import { useLayout } from '../layout.ts';
import { RestoredNotice, FormProblem } from './FormNotices.tsx';
import { submitBy } from './submit-by.ts';
import type { FormControls } from './use-form.ts';

interface Props {
  form: FormControls;
  submit: string;
  /** Shown in place of `submit` during a slow submit. */
  busyLabel?: string;
  /** Keeps the button in reach while the form is scrolled. */
  isLong?: boolean;
  /** Makes the button an ordinary one, with these beside it. */
  actions?: ReactNode;
  children: ReactNode;
}

export function PageForm({
  form,
  submit,
  busyLabel = submit,
  isLong,
  actions,
  children,
}: Props): ReactElement {
  const layout = useLayout();
  const button = (
    <Button
      type="submit"
      appearance="primary"
      size={actions ? 'medium' : 'large'}
      disabledFocusable={form.isBusy}
    >
      {form.isBusy ? busyLabel : submit}
    </Button>
  );
  return (
    <form id={form.elementId} className={layout.stack} noValidate onSubmit={submitBy(form.submit)}>
      {children}
      <RestoredNotice form={form} />
      <FormProblem form={form} />
      {isLong && <SubmitBar label={submit} busyLabel={busyLabel} isBusy={form.isBusy} />}
      {!isLong && !actions && button}
      {actions && (
        <div className={layout.row} onClickCapture={keepFocusInDialog}>
          {button}
          {actions}
        </div>
      )}
    </form>
  );
}
