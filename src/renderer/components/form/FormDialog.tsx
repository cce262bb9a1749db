import type { ReactElement, ReactNode } from 'react';
import { Modal } from '../Modal.tsx';
import { FormProblem, RestoredNotice } from './FormNotices.tsx';
import type { FormControls } from './use-form.ts';

interface Props {
  form: FormControls;
  title: string;
  submit?: string;
  isDisabled?: boolean;
  isWide?: boolean;
  /** More buttons, before Cancel. */
  action?: ReactNode;
  children: ReactNode;
}

export function FormDialog({
  form,
  submit = 'Save',
  isDisabled,
  action,
  children,
  ...modal
}: Props): ReactElement {
  return (
    <Modal
      {...modal}
      formId={form.elementId}
      hasInput={form.hasEdits}
      submit={{ label: submit, isDisabled: isDisabled || form.isBusy, onSubmit: form.submit }}
      action={
        <>
          <FormProblem form={form} />
          {action}
        </>
      }
      onClose={form.close}
    >
      {children}
      <RestoredNotice form={form} />
    </Modal>
  );
}
