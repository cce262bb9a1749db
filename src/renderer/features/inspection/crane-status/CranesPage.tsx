import { AddRegular } from '@fluentui/react-icons';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { craneViewSchema } from '#shared/inspection/crane-status/calls.ts';
import { craneOnLabel } from '#shared/register/equipment/identity.ts';
import { useAction } from '#renderer/bridge/use-action.ts';
import { DialogButton } from '#renderer/components/DialogButton.tsx';
import { Page } from '#renderer/components/Page.tsx';
import { SearchField } from '#renderer/components/SearchField.tsx';
import { OptionSelect } from '#renderer/components/form/SelectField.tsx';
import { layout } from '#renderer/components/layout.ts';
import { SEARCH_FILTER, usePageFilters } from '#renderer/components/use-page-filters.ts';
import { useHasDesk } from '#renderer/features/platform/accounts/use-desk.ts';
import { TagOutList } from '../tag-outs/TagOuts.tsx';
import { CraneDialog } from './CraneDialog.tsx';
import { CraneList } from './CraneList.tsx';
import { CraneTable } from './CraneTable.tsx';
import { ScanButton } from './ScanButton.tsx';

const FILTERS = SEARCH_FILTER.extend({ view: craneViewSchema.catch('in_use') });
const VIEWS = { in_use: 'In use', tagged: 'Tagged out' };
const OFFICE_VIEWS = {
  ...VIEWS,
  twins: 'Possible twins',
  unplaced: 'With no site',
  retired: 'Retired',
};

export function CranesPage(): ReactElement {
  const navigate = useNavigate();
  const isOffice = useHasDesk('dispatch');
  const [{ search, view }, filter] = usePageFilters(FILTERS);
  const List = isOffice ? CraneTable : CraneList;
  const open = (id: string): void => void navigate(`/cranes/${id}`);
  const scan = useAction('cranes.scan', {
    failure: (cause) => cause,
    onDone: ({ id }) => open(id),
  });

  function type(text: string): void {
    // A tablet's built-in scanner types the label's text into the search box.
    const isLabel = craneOnLabel(text) !== null;
    if (isLabel) scan.run({ text, site_id: null });
    filter({ search: isLabel ? '' : text });
  }

  return (
    <Page
      title="Cranes"
      subtitle={isOffice ? 'Every crane in the register' : 'At the sites of your tickets'}
      width={isOffice ? 'full' : 'wide'}
      action={
        <div className={layout.row}>
          <DialogButton label="Add a Crane" icon={<AddRegular />}>
            {(onClose) => <CraneDialog crane={null} onSaved={open} onClose={onClose} />}
          </DialogButton>
          <ScanButton siteId={null} onFound={open} />
        </div>
      }
    >
      <div className={layout.inputRow}>
        <SearchField label="Search cranes" value={search} onChange={type} />
        <OptionSelect<string>
          label="Show"
          options={isOffice ? OFFICE_VIEWS : VIEWS}
          value={view}
          onChange={(chosen) => filter({ view: craneViewSchema.parse(chosen) })}
        />
      </div>
      {view === 'tagged' ? <TagOutList search={search} /> : <List search={search} view={view} />}
    </Page>
  );
}
