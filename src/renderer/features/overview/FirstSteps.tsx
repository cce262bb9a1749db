import type { ReactNode } from 'react';
import { useCall } from '../../bridge/use-call.ts';
import { LinkButton } from '../../components/LinkButton.tsx';
import { Notice } from '../../components/Notice.tsx';
import { Panel } from '../../components/Panel.tsx';
import { Tag } from '../../components/Tag.tsx';
import { TextLink } from '../../components/TextLink.tsx';
import { useLayout } from '../../components/layout.ts';
import { useFailureToast } from '../../components/use-failure-toast.ts';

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

/** From an empty backend to a first assigned ticket. */
export function FirstSteps(): ReactNode {
  const layout = useLayout();
  const done = useFailureToast(useCall('overview.firstSteps', null));
  if (done === undefined) return null;
  if (done.ticket)
    return (
      !done.letterhead && (
        <Notice tone="info" action={<LinkButton to="/admin/settings">Enter It</LinkButton>}>
          Customers' papers have no company name yet.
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
