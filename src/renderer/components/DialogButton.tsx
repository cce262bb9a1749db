import { Button, type ButtonProps } from '@fluentui/react-components';
import { useState, type ReactElement, type ReactNode } from 'react';

type Look = Pick<ButtonProps, 'appearance' | 'icon' | 'size' | 'className' | 'disabledFocusable'>;

interface Props extends Look {
  label: string;
  children: (onClose: () => void) => ReactNode;
}

/** A button that opens the dialog inside it. */
export function DialogButton({ label, children, ...button }: Props): ReactElement {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <Button {...button} onClick={() => setIsOpen(true)}>
        {label}
      </Button>
      {isOpen && children(() => setIsOpen(false))}
    </>
  );
}
