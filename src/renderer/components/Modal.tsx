import {
  Button,
  Dialog,
  DialogActions,
  DialogBody,
  DialogContent,
  DialogSurface,
  DialogTitle,
  makeStyles,
  type DialogOpenChangeData,
} from '@fluentui/react-components';
import { useEffect, useRef, useState, type ReactElement, type ReactNode } from 'react';
import { submitBy } from './form/submit-by.ts';
import { layout } from './layout.ts';

const useStyles = makeStyles({
  wide: { maxWidth: 'min(860px, 96vw)' },
  // Leaves the window's edge in view above and below a long dialog.
  body: { '@media (min-height: 700px)': { maxHeight: 'calc(100dvh - 112px)' } },
});

interface Props {
  title: string;
  isWide?: boolean;
  /** The main button. A dialog that has fields is a `FormDialog`. */
  submit?: { label: string; isDisabled?: boolean; onSubmit: () => void };
  formId?: string;
  /** True if closing would lose input. */
  hasInput?: boolean;
  /** More buttons, before Close or Cancel. */
  action?: ReactNode;
  onClose: () => void;
  children: ReactNode;
}

/**
 * Open for as long as it is rendered. One with a main button ignores a tap outside it, and
 * ignores Escape too once something is typed.
 */
export function Modal(props: Props): ReactElement {
  const { title, isWide, submit, formId, hasInput, action, onClose, children } = props;
  const styles = useStyles();
  const wasTypedIn = useRef(false);
  useFocusReturn();

  function dismiss(type: DialogOpenChangeData['type']): void {
    if (!submit || (type !== 'backdropClick' && !hasInput && !wasTypedIn.current)) onClose();
  }

  const body = (
    <DialogBody className={styles.body}>
      <DialogTitle>{title}</DialogTitle>
      <DialogContent className={layout.stack}>{children}</DialogContent>
      <DialogActions fluid>
        {action}
        <Button onClick={onClose}>{submit ? 'Cancel' : 'Close'}</Button>
        {submit && (
          <Button type="submit" appearance="primary" disabledFocusable={submit.isDisabled}>
            {submit.label}
          </Button>
        )}
      </DialogActions>
    </DialogBody>
  );
  return (
    <Dialog open surfaceMotion={null} onOpenChange={(_event, { type }) => dismiss(type)}>
      <DialogSurface
        backdrop={{ appearance: 'dimmed' }}
        backdropMotion={null}
        className={isWide ? styles.wide : undefined}
      >
        {submit ? (
          <form
            id={formId}
            noValidate
            onInput={() => (wasTypedIn.current = true)}
            onSubmit={submitBy(submit.isDisabled ? undefined : submit.onSubmit)}
          >
            {body}
          </form>
        ) : (
          body
        )}
      </DialogSurface>
    </Dialog>
  );
}

/** A keyboard user goes on from where they opened the dialog, and not from the top of the page. */
function useFocusReturn(): void {
  const [opener] = useState(() => document.activeElement);
  useEffect(
    () => () => {
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    },
    [opener],
  );
}
