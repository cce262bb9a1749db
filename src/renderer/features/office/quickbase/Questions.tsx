import { Button } from '@fluentui/react-components';
import type { ReactElement, ReactNode } from 'react';
import { TABLE_LABELS } from '#shared/office/quickbase/app-tables.ts';
import type { Question } from '#shared/office/quickbase/calls.ts';
import { countOf } from '#shared/platform/count-of.ts';
import { useAction } from '#renderer/bridge/use-action.ts';
import { useCallData } from '#renderer/bridge/use-call.ts';
import { ConfirmDialog } from '#renderer/components/ConfirmDialog.tsx';
import { LinkButton } from '#renderer/components/LinkButton.tsx';
import { Notice } from '#renderer/components/Notice.tsx';
import { Panel } from '#renderer/components/Panel.tsx';
import { layout } from '#renderer/components/layout.ts';
import { useIsOffline } from '#renderer/features/platform/sync/NeedsConnection.tsx';

const RELINKS_SHOWN = 10;

function useQuestions(): Question[] {
  return useCallData('quickbase.questions', null) ?? [];
}

export function ConnectionNotice(): ReactNode {
  const state = useCallData('quickbase.connection', null)?.state;
  if (state !== 'none' && state !== 'unconfirmed') return null;
  return (
    <Notice
      tone="warning"
      action={
        <LinkButton to="/admin/quickbase">
          {state === 'none' ? 'Connect QuickBase' : 'Check the Match'}
        </LinkButton>
      }
    >
      {state === 'none'
        ? 'QuickBase is not connected yet.'
        : 'Nothing goes to QuickBase until an admin has checked which of its fields the app writes. Forms and ticket changes wait until then.'}
    </Notice>
  );
}

export function QuestionsNotice(): ReactNode {
  const count = useQuestions().length;
  return (
    count > 0 && (
      <Notice tone="warning" action={<LinkButton to="/admin/sync">Answer</LinkButton>}>
        The QuickBase sync has {countOf(count, 'question')} for you.
      </Notice>
    )
  );
}

export function Questions(): ReactElement {
  const questions = useQuestions();
  const relinks = questions.filter(({ kind }) => kind === 'relink');
  return (
    <>
      {relinks.length > 0 && <Relinks questions={relinks} />}
      {questions
        .filter(({ kind }) => kind === 'missing')
        .map((question) => (
          <Missing key={question.id} question={question} />
        ))}
    </>
  );
}

function useAnswer(): (questions: Question[], isYes: boolean) => void {
  const answer = useAction('quickbase.answer', {
    success: 'Answer saved',
    failure: 'Failed to save the answer',
  });
  return (questions, isYes) => answer.run({ questions, isYes });
}

function Missing({ question }: { question: Question }): ReactElement {
  const answer = useAnswer();
  const labels: Record<string, string> = TABLE_LABELS;
  const records = `${countOf(question.amount, 'record')} of ${labels[question.subject] ?? 'a list that a form chooses from'}`;
  const confirm = (
    <ConfirmDialog
      trigger={<Button disabled={useIsOffline()}>They Were Deleted</Button>}
      title="Take Them Off the Tablets"
      confirm="Take Them Off"
      onConfirm={() => answer([question], true)}
    >
      {records} will leave every tablet. Cards and forms that name them are kept.
    </ConfirmDialog>
  );
  return (
    <Notice tone="warning" action={confirm}>
      QuickBase no longer shows {records}. {question.detail} The tablets keep them meanwhile. If
      they are only hidden, let the token see them again, and this message will go away.
    </Notice>
  );
}

function Relinks({ questions }: { questions: Question[] }): ReactElement {
  const answer = useAnswer();
  const isOffline = useIsOffline();
  return (
    <Panel
      heading="Are These the Same Tickets?"
      action={
        <Button appearance="primary" disabled={isOffline} onClick={() => answer(questions, true)}>
          Relink All {questions.length}
        </Button>
      }
    >
      <p className={layout.muted}>
        Each has gone from QuickBase, and come back as a new record with the same number. Relinking
        makes the two one ticket, with all its cards and forms.
      </p>
      {questions.slice(0, RELINKS_SHOWN).map((question) => (
        <div
          key={question.id}
          role="group"
          aria-label={`Ticket ${question.subject}`}
          className={layout.spread}
        >
          <p>
            <span className={layout.strong}>#{question.subject}</span> {question.detail}{' '}
            <span className={layout.muted}>· Cards and forms: {question.amount}</span>
          </p>
          <div className={layout.row}>
            <Button disabled={isOffline} onClick={() => answer([question], true)}>
              Relink
            </Button>
            <Button disabled={isOffline} onClick={() => answer([question], false)}>
              Keep Apart
            </Button>
          </div>
        </div>
      ))}
      {questions.length > RELINKS_SHOWN && <p>And {questions.length - RELINKS_SHOWN} more.</p>}
    </Panel>
  );
}
