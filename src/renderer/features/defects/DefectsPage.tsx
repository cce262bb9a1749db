import { useState, type ReactElement } from 'react';
import { useSearchParams } from 'react-router-dom';
import type { DefectView } from '../../../shared/defects/calls.ts';
import { id } from '../../../shared/values.ts';
import { ChoiceButtons, type Choice } from '../../components/ChoiceButtons.tsx';
import { useLayout } from '../../components/layout.ts';
import { Page } from '../../components/Page.tsx';
import { SearchField } from '../../components/SearchField.tsx';
import { DefectList } from './DefectList.tsx';
import { UnitPage } from './UnitPage.tsx';
import { Units } from './Units.tsx';

type View = DefectView | 'units';

const VIEWS: Choice<View>[] = [
  { value: 'open', label: 'Open' },
  { value: 'unreviewed', label: 'Awaiting a driver' },
  { value: 'all', label: 'All' },
  { value: 'units', label: 'Trucks and cranes' },
];

export function DefectsPage(): ReactElement {
  const layout = useLayout();
  const [parameters] = useSearchParams();
  const [view, setView] = useState<View>(parameters.has('units') ? 'units' : 'open');
  const [search, setSearch] = useState('');
  const unitId = id.safeParse(parameters.get('unit')).data;
  if (unitId !== undefined) return <UnitPage id={unitId} />;

  return (
    <Page
      title="Defects"
      subtitle="Each Unsatisfactory answer opens one"
      width="wide"
      backTo="/admin"
    >
      <div className={layout.columns}>
        <ChoiceButtons aria-label="Show" choices={VIEWS} value={view} onChange={setView} />
        <SearchField label="Search" value={search} onChange={setSearch} />
      </div>
      {view === 'units' ? <Units search={search} /> : <DefectList view={view} search={search} />}
    </Page>
  );
}
