import {
  Button,
  Dialog,
  DialogActions,
  DialogBody,
  DialogContent,
  DialogSurface,
  DialogTitle,
  makeStyles,
} from '@fluentui/react-components';
import type { ReactElement, ReactNode } from 'react';
import { useLayout } from './layout.ts';

const useStyles = makeStyles({ wide: { maxWidth: 'min(860px, 100vw)' } });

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

/** Open for as long as it is rendered. One that is a form ignores a stray tap outside it. */
export function Modal({ title, isWide, submit, action, onClose, children }: Props): ReactElement {
  const styles = useStyles();
  const layout = useLayout();
  return (
    <Dialog
      open
      onOpenChange={(_event, { type }) => (!submit || type !== 'backdropClick') && onClose()}
    >
      <DialogSurface className={isWide ? styles.wide : undefined}>
        <form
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
