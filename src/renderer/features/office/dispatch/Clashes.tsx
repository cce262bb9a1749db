import { Button } from '@fluentui/react-components';
import { useState, type ReactNode } from 'react';
import type { Clash } from '#shared/office/dispatch/clashes.ts';
import { countOf } from '#shared/platform/count-of.ts';
import { useCallData } from '#renderer/bridge/use-call.ts';
import { Modal } from '#renderer/components/Modal.tsx';
import { Notice } from '#renderer/components/Notice.tsx';
import { FieldClashCard } from './FieldClashCard.tsx';
import { NumberClashCard } from './NumberClashCard.tsx';

const SHOWN_AT_ONCE = 20;

/** Fields that several sides changed at once, and numbers used twice. Each stays until it is settled. */
export function Clashes(): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  const clashes = useCallData('dispatch.clashes', null) ?? [];
  if (clashes.length === 0 && !isOpen) return null;

  return (
    <Notice tone="warning" action={<Button onClick={() => setIsOpen(true)}>Review</Button>}>
      {summaryOf(clashes)}
      {isOpen && (
        <Modal title="Clashing edits" isWide onClose={() => setIsOpen(false)}>
          {clashes.length === 0 && <p>All are settled.</p>}
          {clashes
            .slice(0, SHOWN_AT_ONCE)
            .map((clash) =>
              clash.kind === 'field' ? (
                <FieldClashCard key={clash.id} clash={clash} />
              ) : (
                <NumberClashCard key={clash.id} clash={clash} />
              ),
            )}
          {clashes.length > SHOWN_AT_ONCE && <p>More follow as these are settled.</p>}
        </Modal>
      )}
    </Notice>
  );
}

function summaryOf(clashes: Clash[]): string {
  const numbers = clashes.filter(({ kind }) => kind === 'number').length;
  const fields = clashes.length - numbers;
  const sentences = [
    fields > 0 && `${countOf(fields, 'change')} clashed with an edit made elsewhere.`,
    numbers > 0 && `${countOf(numbers, 'number')} clashed with one in use elsewhere.`,
  ];
  return sentences.filter(Boolean).join(' ') || 'All clashes are settled.';
}
