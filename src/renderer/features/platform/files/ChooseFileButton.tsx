import { Button, type ButtonProps } from '@fluentui/react-components';
import { useRef, type ReactElement } from 'react';

interface Props extends Pick<ButtonProps, 'icon' | 'appearance' | 'disabledFocusable'> {
  accept?: string;
  onChoose: (file: File) => void;
  children: string;
}

export function ChooseFileButton({ accept, onChoose, ...button }: Props): ReactElement {
  const pickerRef = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button {...button} onClick={() => pickerRef.current?.click()} />
      <input
        ref={pickerRef}
        type="file"
        accept={accept}
        hidden
        onChange={({ target }) => {
          const picked = target.files?.[0];
          if (picked) onChoose(picked);
          // Otherwise choosing the same file again would raise no event.
          target.value = '';
        }}
      />
    </>
  );
}
