import { useState, type ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { findingsOf } from '#shared/office/quickbase/mapping-problems.ts';
import { planOf } from '#shared/office/quickbase/plan.ts';
import { shapeOf, type Proposal } from '#shared/office/quickbase/survey.ts';
import { countOf } from '#shared/platform/count-of.ts';
import { useAction } from '#renderer/bridge/use-action.ts';
import { useCall } from '#renderer/bridge/use-call.ts';
import { Loaded } from '#renderer/components/Loaded.tsx';
import { Page } from '#renderer/components/Page.tsx';
import { Panel } from '#renderer/components/Panel.tsx';
import { SubmitBar } from '#renderer/components/SubmitBar.tsx';
import { PageForm } from '#renderer/components/form/PageForm.tsx';
import { TextField } from '#renderer/components/form/TextField.tsx';
import { submitBy } from '#renderer/components/form/submit-by.ts';
import { useCallForm } from '#renderer/components/form/use-call-form.ts';
import { layout } from '#renderer/components/layout.ts';
import { NeedsConnection } from '#renderer/features/platform/sync/NeedsConnection.tsx';
import { PlanDialog } from './PlanDialog.tsx';
import { TableMatch } from './TableMatch.tsx';
import { WordsMatch } from './WordsMatch.tsx';
import { useMatch, type Match } from './use-match.ts';

const INTRODUCTIONS: Record<string, string> = {
  none: 'You will see its tables and fields, and a proposed match. Nothing changes until you confirm.',
  unconfirmed:
    'You will see the match that has been in use. Forms and ticket changes wait, whole, until you confirm it.',
  confirmed: 'QuickBase is connected. Look at it again to check the match, or to change it.',
};

export function ConnectQuickBasePage(): ReactElement {
  const match = useMatch();
  return (
    <Page
      title="Connect QuickBase"
      subtitle="Say which of your fields hold what"
      backTo="/admin/sync"
    >
      <NeedsConnection what="Looking at QuickBase" />
      <Loaded query={useCall('quickbase.connection', null)}>
        {({ state, app }) => (
          <AppChooser state={state ?? 'none'} app={match.proposal?.app ?? app} match={match} />
        )}
      </Loaded>
      {match.proposal && <MatchForm proposal={match.proposal} match={match} />}
    </Page>
  );
}

interface AppChooserProps {
  state: string;
  app: string | null;
  match: Match;
}

function AppChooser({ state, app, match }: AppChooserProps): ReactElement {
  const form = useCallForm('quickbase.propose', {
    values: { app: app ?? '' },
    input: (values) => values,
    onDone: match.begin,
  });
  return (
    <Panel heading="Your App">
      <p>{INTRODUCTIONS[state]}</p>
      <PageForm form={form} submit="Look at This App" busyLabel="Looking..." actions={<></>}>
        <TextField
          label="App address or ID"
          hint="Open the app's home page in QuickBase, and copy its address."
          {...form.field('app')}
        />
      </PageForm>
    </Panel>
  );
}

function MatchForm({ proposal, match }: { proposal: Proposal; match: Match }): ReactElement {
  const navigate = useNavigate();
  const [isReviewing, setIsReviewing] = useState(false);
  const { app, survey, choices } = proposal;
  const plan = planOf(survey, choices);
  const findings = findingsOf(survey, choices);
  const problems = findings.filter(({ level }) => level === 'problem').length;
  const adopt = useAction('quickbase.adopt', {
    success: 'QuickBase is connected',
    failure: 'Failed to connect QuickBase',
    onDone() {
      match.forget();
      void navigate('/admin/sync');
    },
  });

  return (
    <form className={layout.stack} onSubmit={submitBy(() => setIsReviewing(true))}>
      {plan.map((planned) => (
        <TableMatch
          key={planned.table}
          planned={planned}
          proposal={proposal}
          match={match}
          findings={findings.filter(({ table }) => table === planned.table)}
        />
      ))}
      <WordsMatch proposal={proposal} onChange={match.chooseWords} />
      <SubmitBar label="Review" busyLabel="Looking..." isBusy={match.isBusy}>
        {problems > 0
          ? `${countOf(problems, 'problem')} to mend`
          : 'Next, see what will be created and written.'}
      </SubmitBar>
      {isReviewing && (
        <PlanDialog
          plan={plan}
          findings={findings}
          isBusy={adopt.isBusy}
          onConfirm={() => adopt.run({ app, choices, seen: shapeOf(survey) })}
          onClose={() => setIsReviewing(false)}
        />
      )}
    </form>
  );
}
