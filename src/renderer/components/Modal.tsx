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
import { useLayout } from './layout.ts';

const useStyles = makeStyles({ wide: { maxWidth: 'min(860px, 96vw)' } });

interface Props {
  title: string;
  isWide?: boolean;
  /** Makes the dialog a form, with this as its main button. */
  submit?: { label: string; isDisabled?: boolean; onSubmit: () => void };
  /** More buttons, before Close or Cancel. */
  action?: ReactNode;
  onClose: () => void;
  children: ReactNode;
}

/**
 * Open for as long as it is rendered. One that is a form ignores a stray tap outside it, and
 * once something is typed, a stray Escape too.
 */
export function Modal({ title, isWide, submit, action, onClose, children }: Props): ReactElement {
  const styles = useStyles();
  const layout = useLayout();
  const hasInput = useRef(false);
  useFocusReturn();

  function dismiss(type: DialogOpenChangeData['type']): void {
    if (!submit || (type !== 'backdropClick' && !hasInput.current)) onClose();
  }

  return (
    <Dialog open surfaceMotion={null} onOpenChange={(_event, { type }) => dismiss(type)}>
      <DialogSurface
        backdrop={{ appearance: 'dimmed' }}
        backdropMotion={null}
        className={isWide ? styles.wide : undefined}
      >
        <form
          onInput={() => (hasInput.current = true)}
          onSubmit={(event) => {
            event.preventDefault();
            // React passes events up through portals, to a form that the dialog was opened from.
            event.stopPropagation();
            submit?.onSubmit();
          }}
        >
          <DialogBody>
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
        </form>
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
