import { makeStyles, mergeClasses, Switch } from '@fluentui/react-components';
import { useState, type ReactElement } from 'react';
import type { CallInput } from '#shared/contract.ts';
import { changedParts } from '#shared/platform/changed-parts.ts';
import type { CompanySettings } from '#shared/platform/settings/company.ts';
import { nextRuleDate, payRuleSchema } from '#shared/platform/settings/pay-rule.ts';
import { useAction } from '#renderer/bridge/use-action.ts';
import { useCall } from '#renderer/bridge/use-call.ts';
import { Loaded } from '#renderer/components/Loaded.tsx';
import { Page } from '#renderer/components/Page.tsx';
import { Panel } from '#renderer/components/Panel.tsx';
import { SubmitBar } from '#renderer/components/SubmitBar.tsx';
import { useLayout } from '#renderer/components/layout.ts';
import { useToday } from '#renderer/components/use-now.ts';
import {
  NeedsConnection,
  useIsOffline,
} from '#renderer/features/platform/sync/NeedsConnection.tsx';
import { GeocoderSettings } from './GeocoderSettings.tsx';
import { HoursSettings } from './HoursSettings.tsx';
import { LetterheadSettings } from './LetterheadSettings.tsx';
import { PayrollSettings } from './PayrollSettings.tsx';
import { QuickBaseSettings } from './QuickBaseSettings.tsx';

type Edits = Partial<CompanySettings & { rule_starts_on: string }>;

const useStyles = makeStyles({ fields: { margin: 0, padding: 0, border: 'none' } });

export function CompanySettingsPage(): ReactElement {
  return (
    <Page title="Company Settings" subtitle="They apply to every device" backTo="/admin">
      <NeedsConnection what="Changing a setting" />
      <Loaded query={useCall('company.get', null)} failure="Failed to load data">
        {(settings) => settings && <SettingsForm saved={settings} />}
      </Loaded>
    </Page>
  );
}

function SettingsForm({ saved }: { saved: CompanySettings }): ReactElement {
  const styles = useStyles();
  const layout = useLayout();
  // Only the edits are held, so that what another admin saves meanwhile is shown and not undone.
  const [edits, setEdits] = useState<Edits>({});
  const shown = { ...saved, rule_starts_on: nextRuleDate(saved.pay_rules, useToday()) };
  const value = { ...shown, ...edits };
  const onChange = (changes: Edits): void => setEdits({ ...edits, ...changes });
  const update = useAction('company.update', {
    success: 'Settings saved',
    failure: 'Failed to save the settings',
    onDone: () => setEdits({}),
  });

  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        const changes = changedParts(shown, value);
        const changesRule = Object.keys(payRuleSchema.shape).some((part) => part in changes);
        const dated = changesRule ? { ...changes, rule_starts_on: value.rule_starts_on } : changes;
        update.run(dated as CallInput<'company.update'>);
      }}
    >
      <fieldset disabled={useIsOffline()} className={mergeClasses(layout.stack, styles.fields)}>
        <LetterheadSettings value={value} onChange={onChange} />
        <HoursSettings value={value} rules={saved.pay_rules} onChange={onChange} />
        <PayrollSettings value={value} onChange={onChange} />
        <Panel heading="New Accounts">
          <Switch
            label="Activate new accounts automatically"
            checked={value.auto_activate}
            onChange={(_event, { checked }) => onChange({ auto_activate: checked })}
          />
          <p className={layout.muted}>
            With this on, anyone who has the app's address and key can sign up and read your jobs
            and forms.
          </p>
        </Panel>
        {value.quickbase_minutes !== null && (
          <QuickBaseSettings
            minutes={value.quickbase_minutes}
            onChange={(quickbase_minutes) => onChange({ quickbase_minutes })}
          />
        )}
        <GeocoderSettings value={value} onChange={onChange} />
        <SubmitBar label="Save Settings" busyLabel="Saving..." isBusy={update.isBusy} />
      </fieldset>
    </form>
  );
}
