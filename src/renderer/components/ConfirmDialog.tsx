import {
  Button,
  Dialog,
  DialogActions,
  DialogBody,
  DialogContent,
  DialogSurface,
  DialogTitle,
  DialogTrigger,
} from '@fluentui/react-components';
import type { ReactElement, ReactNode } from 'react';

interface Props {
  trigger: ReactElement;
  title: string;
  confirm: string;
  onConfirm: () => void;
  children: ReactNode;
}

export function ConfirmDialog({
  trigger,
  title,
  confirm,
  onConfirm,
  children,
}: Props): ReactElement {
  return (
    <Dialog modalType="alert" surfaceMotion={null}>
      <DialogTrigger action="open" disableButtonEnhancement>
        {trigger}
      </DialogTrigger>
      <DialogSurface backdropMotion={null}>
        <DialogBody>
          <DialogTitle>{title}</DialogTitle>
          <DialogContent>{children}</DialogContent>
          <DialogActions>
            <DialogTrigger action="close" disableButtonEnhancement>
              <Button>Cancel</Button>
            </DialogTrigger>
            <DialogTrigger action="close" disableButtonEnhancement>
              <Button appearance="primary" onClick={onConfirm}>
                {confirm}
              </Button>
            </DialogTrigger>
          </DialogActions>
        </DialogBody>
      </DialogSurface>
    </Dialog>
  );
}
