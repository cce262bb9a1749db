import { Button, makeStyles, mergeClasses, tokens } from '@fluentui/react-components';
import {
  ClipboardTaskListLtrRegular,
  ShieldTaskRegular,
  VehicleTruckProfileRegular,
} from '@fluentui/react-icons';
import { useState, type ReactElement } from 'react';
import type { TemplateName } from '#shared/inspection/forms/template.ts';
import { searchFor } from '#shared/platform/search.ts';
import { useAction } from '#renderer/bridge/use-action.ts';
import { CraneIcon } from '#renderer/components/CraneIcon.tsx';
import { EmptyState } from '#renderer/components/EmptyState.tsx';
import { LinkButton } from '#renderer/components/LinkButton.tsx';
import { RefreshButton } from '#renderer/components/RefreshButton.tsx';
import { SearchField } from '#renderer/components/SearchField.tsx';
import { Tag } from '#renderer/components/Tag.tsx';
import { layout } from '#renderer/components/layout.ts';
import { usePaging } from '#renderer/components/use-paging.tsx';
import { useHasQuickBase } from '#renderer/features/platform/settings/use-has-quickbase.ts';
import { AwaitingData } from '#renderer/features/platform/sync/AwaitingData.tsx';
import { useIsOffline } from '#renderer/features/platform/sync/NeedsConnection.tsx';
import { StartedDrafts } from './StartedDrafts.tsx';

const MOST_WITHOUT_SEARCH = 8;

const ICONS = {
  jsa: <ShieldTaskRegular />,
  dvir: <VehicleTruckProfileRegular />,
  inspection: <ClipboardTaskListLtrRegular />,
};

const useStyles = makeStyles({
  template: {
    gap: '16px',
    padding: '16px 20px',
    borderRadius: tokens.borderRadiusXLarge,
    textAlign: 'left',
  },
  icon: { display: 'flex', fontSize: '32px', color: tokens.colorBrandForeground1 },
  names: { flexGrow: 1, gap: 0, fontSize: tokens.fontSizeBase400, overflowWrap: 'anywhere' },
  version: { fontSize: tokens.fontSizeBase300, fontWeight: tokens.fontWeightRegular },
});

interface Props {
  templates: TemplateName[];
  onChoose: (templateId: string) => void;
}

export function TemplateChooser({ templates, onChoose }: Props): ReactElement {
  const styles = useStyles();
  const [search, setSearch] = useState('');
  const { limit, showMore } = usePaging();
  const refresh = useAction('quickbase.refreshTemplates', {
    success: 'Templates refreshed',
    failure: 'Failed to load form templates',
  });
  const hasQuickBase = useHasQuickBase();
  const isOffline = useIsOffline();
  const isMatch = searchFor(search);
  const found = templates.filter(({ name }) => isMatch(name));

  return (
    <>
      <div className={layout.spread}>
        <h2 className={layout.heading}>Select a Form Template</h2>
        {!isOffline && hasQuickBase && <RefreshButton action={refresh} />}
      </div>
      {templates.length > MOST_WITHOUT_SEARCH && (
        <SearchField label="Search templates" value={search} onChange={setSearch} />
      )}
      {found.length === 0 && (
        <AwaitingData>
          <EmptyState icon={ClipboardTaskListLtrRegular} title="No active form templates found" />
        </AwaitingData>
      )}
      {found.slice(0, limit).map(({ id, name, version, kind }) => (
        <Button key={id} className={styles.template} onClick={() => onChoose(id)}>
          <span className={styles.icon}>{ICONS[kind]}</span>
          <span className={mergeClasses(layout.tightStack, styles.names)}>
            {name}
            <span className={mergeClasses(layout.muted, styles.version)}>Version {version}</span>
          </span>
          <Tag tone="info">Select</Tag>
        </Button>
      ))}
      {found.length > limit && showMore}
      <LinkButton to="/cranes" icon={<CraneIcon />}>
        Inspect a Crane
      </LinkButton>
      <StartedDrafts />
    </>
  );
}
