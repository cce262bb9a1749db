import { Button } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import type { CallInput } from '#shared/contract.ts';
import { useAction } from '#renderer/bridge/use-action.ts';
import { useToday } from '#renderer/components/use-now.ts';

interface Props {
  label: string;
  filter: Omit<CallInput<'dues.makeTickets'>, 'today'>;
}

export function MakeTicketsButton({ label, filter }: Props): ReactElement {
  const today = useToday();
  const make = useAction('dues.makeTickets', {
    success: 'The ticket will be under Unassigned after the next sync',
    failure: 'Failed to save',
  });
  return (
    <Button appearance="primary" onClick={() => make.run({ ...filter, today })}>
      {label}
    </Button>
  );
}
