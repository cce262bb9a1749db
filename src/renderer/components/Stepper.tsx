import { Button } from '@fluentui/react-components';
import { ChevronLeftRegular, ChevronRightRegular } from '@fluentui/react-icons';
import type { ReactElement } from 'react';

interface Props {
  /** Such as "week". */
  unit: string;
  isAtEnd?: boolean;
  onStep: (steps: 1 | -1) => void;
}

export function Stepper({ unit, isAtEnd, onStep }: Props): ReactElement {
  return (
    <>
      <Button
        icon={<ChevronLeftRegular />}
        aria-label={`Earlier ${unit}`}
        data-repeats
        onClick={() => onStep(-1)}
      />
      <Button
        icon={<ChevronRightRegular />}
        aria-label={`Later ${unit}`}
        disabledFocusable={isAtEnd}
        data-repeats
        onClick={() => onStep(1)}
      />
    </>
  );
}
