import { Button } from '@fluentui/react-components';
import { Fragment, useState, type ReactElement, type ReactNode } from 'react';
import { Notice } from '#renderer/components/Notice.tsx';
import { keepFocusInDialog } from '#renderer/components/keep-focus.ts';
import { layout } from '#renderer/components/layout.ts';

interface Props {
  question: string;
  keep: string;
  onDiscard: () => void;
  children: ReactNode;
}

/** Asks inline, because closing a second dialog would move the focus to the page behind this one. */
export function DiscardChoice({ question, keep, onDiscard, children }: Props): ReactElement {
  const [isAsking, setIsAsking] = useState(false);
  return (
    <>
      {isAsking && <Notice tone="error">{question}</Notice>}
      <div className={layout.row} onClickCapture={keepFocusInDialog}>
        {isAsking ? (
          <Fragment key="confirming">
            <Button autoFocus appearance="primary" onClick={() => setIsAsking(false)}>
              {keep}
            </Button>
            <Button onClick={onDiscard}>Discard for Good</Button>
          </Fragment>
        ) : (
          <>
            {children}
            <Button onClick={() => setIsAsking(true)}>Discard</Button>
          </>
        )}
      </div>
    </>
  );
}
