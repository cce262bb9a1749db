import { Button, Spinner } from '@fluentui/react-components';
import { MyLocationRegular } from '@fluentui/react-icons';
import { useState, type ReactElement } from 'react';
import { messageOf } from '#shared/platform/errors.ts';
import type { Position } from '#shared/platform/places/place.ts';
import { toasts } from '#renderer/components/toasts.ts';
import { currentPosition } from './current-position.ts';

interface Props {
  /** What the position is for. */
  label: string;
  onLocated: (position: Position) => void;
}

export function LocateButton({ label, onLocated }: Props): ReactElement {
  const [isBusy, setIsBusy] = useState(false);

  async function locate(): Promise<void> {
    setIsBusy(true);
    try {
      const position = await currentPosition();
      toasts.success('Location captured');
      onLocated(position);
    } catch (error) {
      toasts.error(messageOf(error));
    } finally {
      setIsBusy(false);
    }
  }

  return (
    <Button
      icon={isBusy ? <Spinner size="tiny" /> : <MyLocationRegular />}
      aria-label="Use current location"
      aria-description={label}
      disabledFocusable={isBusy}
      onClick={() => void locate()}
    />
  );
}
