import { Button } from '@fluentui/react-components';
import { AddRegular, TextBulletListRegular } from '@fluentui/react-icons';
import { useState, type ReactElement } from 'react';
import { z } from 'zod';
import { SUBJECTS, type UsualFinding } from '#shared/inspection/usual-findings/tables.ts';
import { labelsOf } from '#shared/platform/schema/fields.ts';
import { searchFor } from '#shared/platform/search.ts';
import { useCall } from '#renderer/bridge/use-call.ts';
import { DataTable, type Column } from '#renderer/components/DataTable.tsx';
import { EmptyState } from '#renderer/components/EmptyState.tsx';
import { Loaded } from '#renderer/components/Loaded.tsx';
import { Page } from '#renderer/components/Page.tsx';
import { SearchField } from '#renderer/components/SearchField.tsx';
import { OptionSelect } from '#renderer/components/SelectField.tsx';
import { Tag } from '#renderer/components/Tag.tsx';
import { TextLink } from '#renderer/components/TextLink.tsx';
import { useLayout } from '#renderer/components/layout.ts';
import { useFailureToast } from '#renderer/components/use-failure-toast.ts';
import { SEARCH_FILTER, usePageFilters } from '#renderer/components/use-page-filters.ts';
import { SeverityTag } from '../defects/SeverityTag.tsx';
import { questionsOn, UsualFindingDialog } from './UsualFindingDialog.tsx';

const FILTERS = SEARCH_FILTER.extend({ subject: z.enum(['crane', 'vehicle']).catch('crane') });

export function UsualFindingsPage(): ReactElement {
  const layout = useLayout();
  const [{ search, subject }, filter] = usePageFilters(FILTERS);
  const [task, setTask] = useState<{ finding: UsualFinding | null } | null>(null);
  const questions = useFailureToast(useCall('usualFindings.questions', null)) ?? [];
  const isMatch = searchFor(search);

  const ofCranes: Column<UsualFinding>[] = [
    { title: 'Severity', cell: ({ severity }) => <SeverityTag severity={severity} /> },
    { title: 'Recommendation', cell: ({ recommendation }) => recommendation },
  ];
  const columns: Column<UsualFinding>[] = [
    {
      title: 'Wording',
      cell: (finding) => (
        <span className={layout.row}>
          <TextLink onClick={() => setTask({ finding })}>{finding.wording}</TextLink>
          {finding.is_retired && <Tag>Retired</Tag>}
        </span>
      ),
    },
    { title: 'Part', cell: ({ part }) => part },
    ...(subject === 'crane' ? ofCranes : []),
    {
      title: 'Offered first for',
      cell: ({ question_keys }) =>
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
      width="wide"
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
      <div className={layout.fields}>
        <OptionSelect
          label="Found on"
          options={labelsOf(SUBJECTS)}
          value={subject}
          onChange={(chosen) => filter({ subject: chosen })}
        />
        <SearchField
          label="Search findings"
          value={search}
          onChange={(typed) => filter({ search: typed })}
        />
      </div>
      <Loaded query={useCall('usualFindings.list', null)} failure="Failed to load data">
        {(list) => {
          const rows = list.filter(
            (one) => one.subject === subject && isMatch(`${one.part} ${one.wording}`),
          );
          return rows.length === 0 ? (
            <EmptyState icon={TextBulletListRegular} title="No finding found." />
          ) : (
            <DataTable label="Usual findings" columns={columns} rows={rows} />
          );
        }}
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
