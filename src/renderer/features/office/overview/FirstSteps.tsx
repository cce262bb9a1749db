import type { ReactNode } from 'react';
import { useCallData } from '#renderer/bridge/use-call.ts';
import { LinkButton } from '#renderer/components/LinkButton.tsx';
import { Notice } from '#renderer/components/Notice.tsx';
import { Panel } from '#renderer/components/Panel.tsx';
import { Tag } from '#renderer/components/Tag.tsx';
import { TextLink } from '#renderer/components/TextLink.tsx';
import { layout } from '#renderer/components/layout.ts';

const STEPS = [
  {
    step: 'letterhead',
    to: '/admin/settings',
    words: "Enter your company's name, address and logo",
  },
  { step: 'technician', to: '/admin/users', words: 'Have a technician sign up, and activate them' },
  { step: 'truck', to: '/admin/defects', words: 'Add a truck, for the DVIR' },
  { step: 'crane', to: '/admin/import', words: "Import a customer's cranes" },
  { step: 'ticket', to: '/admin/dispatch', words: 'Give a technician a ticket' },
] as const;

/** A setup checklist, from an empty backend to the first assigned ticket. */
export function FirstSteps(): ReactNode {
  const done = useCallData('overview.firstSteps', null);
  if (done === undefined) return null;
  if (done.ticket)
    return (
      !done.letterhead && (
        <Notice tone="info" action={<LinkButton to="/admin/settings">Enter It</LinkButton>}>
          Customers' PDFs have no company name yet.
        </Notice>
      )
    );
  return (
    <Panel heading="First Steps">
      <ul>
        {STEPS.map(({ step, to, words }) => (
          <li key={step} className={layout.row}>
            <Tag tone={done[step] ? 'success' : 'neutral'}>{done[step] ? 'Done' : 'To do'}</Tag>
            <TextLink to={to}>{words}</TextLink>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
