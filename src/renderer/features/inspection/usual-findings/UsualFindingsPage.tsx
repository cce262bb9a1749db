import { Button } from '@fluentui/react-components';
import { AddRegular } from '@fluentui/react-icons';
import { useState, type ReactElement } from 'react';
import { z } from 'zod';
import { SEVERITY_LABELS } from '#shared/inspection/forms/definition.ts';
import { SUBJECTS, type UsualFinding } from '#shared/inspection/usual-findings/tables.ts';
import { labelsOf } from '#shared/platform/schema/fields.ts';
import { useCall } from '#renderer/bridge/use-call.ts';
import { Loaded } from '#renderer/components/Loaded.tsx';
import { Page } from '#renderer/components/Page.tsx';
import { Tag } from '#renderer/components/Tag.tsx';
import { OptionSelect } from '#renderer/components/form/SelectField.tsx';
import { DataTable } from '#renderer/components/table/DataTable.tsx';
import type { Column } from '#renderer/components/table/column.ts';
import { useFailureToast } from '#renderer/components/use-failure-toast.ts';
import { usePageFilters } from '#renderer/components/use-page-filters.ts';
import { SeverityTag } from '../defects/SeverityTag.tsx';
import { questionsOn, UsualFindingDialog } from './UsualFindingDialog.tsx';

const FILTERS = z.object({ subject: z.enum(['crane', 'vehicle']).catch('crane') });

export function UsualFindingsPage(): ReactElement {
  const [{ subject }, filter] = usePageFilters(FILTERS);
  const [task, setTask] = useState<{ finding: UsualFinding | null } | null>(null);
  const questions = useFailureToast(useCall('usualFindings.questions', null)) ?? [];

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
    <Page
      title="Usual Findings"
      subtitle="What technicians can pick in place of typing"
      width="full"
      backTo="/admin"
      action={
        <Button
          appearance="primary"
          icon={<AddRegular />}
          onClick={() => setTask({ finding: null })}
        >
          New Finding
        </Button>
      }
    >
      <Loaded query={useCall('usualFindings.list', null)} failure="Failed to load data">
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
    </Page>
  );
}
