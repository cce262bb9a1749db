import type { ReactElement } from 'react';
import { useSearchParams } from 'react-router-dom';
import { z } from 'zod';
import { id } from '#shared/platform/values.ts';
import { ChoiceButtons, type Choice } from '#renderer/components/ChoiceButtons.tsx';
import { Page } from '#renderer/components/Page.tsx';
import { SearchField } from '#renderer/components/SearchField.tsx';
import { useLayout } from '#renderer/components/layout.ts';
import { usePageFilters } from '#renderer/components/use-page-filters.ts';
import { AddTruck } from './AddTruck.tsx';
import { DefectList } from './DefectList.tsx';
import { UnitPage } from './UnitPage.tsx';
import { Units } from './Units.tsx';

const FILTERS = z.object({
  view: z.enum(['open', 'unreviewed', 'all', 'units']).catch('open'),
  search: z.string().max(200).catch(''),
});

const VIEWS: Choice<z.infer<typeof FILTERS>['view']>[] = [
  { value: 'open', label: 'Open' },
  { value: 'unreviewed', label: 'Awaiting a driver' },
  { value: 'all', label: 'All' },
  { value: 'units', label: 'Trucks and cranes' },
];

export function DefectsPage(): ReactElement {
  const [parameters] = useSearchParams();
  const unitId = id.safeParse(parameters.get('unit')).data;
  return unitId === undefined ? <AllDefects /> : <UnitPage id={unitId} />;
}

function AllDefects(): ReactElement {
  const layout = useLayout();
  const [{ view, search }, change] = usePageFilters(FILTERS);

  return (
    <Page
      title="Defects"
      subtitle="Each Unsatisfactory answer opens one"
      width="wide"
      backTo="/admin"
      action={<AddTruck />}
    >
      <div className={layout.columns}>
        <ChoiceButtons
          aria-label="Show"
          choices={VIEWS}
          value={view}
          onChange={(chosen) => change({ view: chosen })}
        />
        <SearchField
          label="Search"
          value={search}
          onChange={(typed) => change({ search: typed })}
        />
      </div>
      {view === 'units' ? <Units search={search} /> : <DefectList view={view} search={search} />}
    </Page>
  );
}
