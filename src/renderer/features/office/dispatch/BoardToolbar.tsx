import { Button, makeStyles, mergeClasses } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import { PRIORITY_LABELS } from '#shared/work/tickets/ticket.ts';
import { SearchField } from '#renderer/components/SearchField.tsx';
import { Stepper } from '#renderer/components/Stepper.tsx';
import { OptionSelect } from '#renderer/components/form/SelectField.tsx';
import { layout } from '#renderer/components/layout.ts';
import { useHasDesk } from '#renderer/features/platform/accounts/use-desk.ts';
import { stepped, type BoardFilters, type BoardView } from './board-view.ts';

const useStyles = makeStyles({ bar: { '& > .fui-Input': { flex: '1 1 200px' } } });

interface Props {
  view: BoardView;
  isSlim: boolean;
  onChange: (change: Partial<BoardFilters>) => void;
}

export function BoardToolbar({ view, isSlim, onChange: change }: Props): ReactElement {
  const hasClock = useHasDesk('payroll');

  return (
    <div className={mergeClasses(layout.row, useStyles().bar)} role="group" aria-label="Filters">
      <Stepper unit={view.span} onStep={(steps) => change(stepped(view, steps))} />
      <Button onClick={() => change({ date: undefined })}>Today</Button>
      <OptionSelect
        label="Span"
        options={{ day: 'Day', week: 'Week' }}
        value={view.span}
        onChange={(span) => change({ span })}
      />
      <SearchField
        label="Search tickets and technicians"
        value={view.search}
        onChange={(search) => change({ search })}
      />
      <OptionSelect
        label="Priority filter"
        options={{ any: 'Any priority', ...PRIORITY_LABELS }}
        value={view.priority}
        onChange={(priority) => change({ priority })}
      />
      {hasClock && (
        <OptionSelect
          label="Technicians"
          options={{ everyone: 'Everyone', on_the_clock: 'On the clock' }}
          value={view.people}
          onChange={(people) => change({ people })}
        />
      )}
      <OptionSelect
        label="Rows"
        options={{ roomy: 'Roomy', slim: 'Slim' }}
        value={isSlim ? 'slim' : 'roomy'}
        onChange={(rows) => change({ rows })}
      />
    </div>
  );
}
