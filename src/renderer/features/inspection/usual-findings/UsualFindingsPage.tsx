import { useState, type ReactElement } from 'react';
import { z } from 'zod';
import { SEVERITY_LABELS } from '#shared/inspection/forms/definition.ts';
import { SUBJECTS, type UsualFinding } from '#shared/inspection/usual-findings/tables.ts';
import { labelsOf } from '#shared/platform/schema/fields.ts';
import { useCall, useCallData } from '#renderer/bridge/use-call.ts';
import { AddButton } from '#renderer/components/AddButton.tsx';
import { Loaded } from '#renderer/components/Loaded.tsx';
import { OfficePage } from '#renderer/components/Page.tsx';
import { Tag } from '#renderer/components/Tag.tsx';
import { OptionSelect } from '#renderer/components/form/SelectField.tsx';
import { DataTable } from '#renderer/components/table/DataTable.tsx';
import type { Column } from '#renderer/components/table/column.ts';
import { usePageFilters } from '#renderer/components/use-page-filters.ts';
import { SeverityTag } from '../defects/SeverityTag.tsx';
import { questionsOn, UsualFindingDialog } from './UsualFindingDialog.tsx';

const FILTERS = z.object({ subject: z.enum(['crane', 'vehicle']).catch('crane') });

export function UsualFindingsPage(): ReactElement {
  const [{ subject }, filter] = usePageFilters(FILTERS);
  const [task, setTask] = useState<{ finding: UsualFinding | null } | null>(null);
  const questions = useCallData('usualFindings.questions', null) ?? [];

  const ofCranes: Column<UsualFinding>[] = [
    {
      title: 'Severity',
      value: ({ severity }) => severity && SEVERITY_LABELS[severity],
      cell: ({ severity }) => <SeverityTag severity={severity} />,
    },
    { title: 'Recommendation', value: 'recommendation' },
  ];
  const columns: Column<UsualFinding>[] = [
    {
      title: 'Wording',
      value: 'wording',
      onOpen: (finding) => setTask({ finding }),
      tags: ({ is_retired }) => is_retired && <Tag>Retired</Tag>,
    },
    { title: 'Part', value: 'part' },
    ...(subject === 'crane' ? ofCranes : []),
    {
      title: 'Offered first for',
      value: ({ question_keys }) =>
        questionsOn(subject, questions)
          .filter(({ key }) => question_keys.includes(key))
          .map(({ label }) => label)
          .join('; '),
    },
  ];

  return (
    <OfficePage
      title="Usual Findings"
      subtitle="What technicians can pick in place of typing"
      action={
        <AddButton appearance="primary" onClick={() => setTask({ finding: null })}>
          New Finding
        </AddButton>
      }
    >
      <Loaded query={useCall('usualFindings.list', null)}>
        {(list) => (
          <DataTable
            label="Usual findings"
            columns={columns}
            rows={list.filter((one) => one.subject === subject)}
            search="Search findings"
            empty="No finding found."
            filters={
              <OptionSelect
                label="Found on"
                options={labelsOf(SUBJECTS)}
                value={subject}
                onChange={(chosen) => filter({ subject: chosen })}
              />
            }
          />
        )}
      </Loaded>
      {task && (
        <UsualFindingDialog
          finding={task.finding}
          subject={subject}
          questions={questions}
          onClose={() => setTask(null)}
        />
      )}
    </OfficePage>
  );
}
