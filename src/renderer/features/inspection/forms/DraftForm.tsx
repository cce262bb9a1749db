import { ProgressBar } from '@fluentui/react-components';
import {
  useCallback,
  useState,
  type ReactElement,
  type ReactNode,
  type SyntheticEvent,
} from 'react';
import {
  isReviewOf,
  REVIEW_LINE,
  REVIEW_NEEDED,
  unitsToReview,
} from '#shared/inspection/defects/review.ts';
import type { Answers } from '#shared/inspection/forms/answers.ts';
import type { Draft } from '#shared/inspection/forms/calls.ts';
import { findFormProblem, missingLines } from '#shared/inspection/forms/problems.ts';
import { outdatedSignatures } from '#shared/inspection/forms/signatures.ts';
import { shownLines } from '#shared/inspection/forms/visible-lines.ts';
import { deviceZone } from '#shared/platform/device-zone.ts';
import { localDate } from '#shared/platform/wall-time.ts';
import { useAction } from '#renderer/bridge/use-action.ts';
import { useCall } from '#renderer/bridge/use-call.ts';
import { Notice } from '#renderer/components/Notice.tsx';
import { SubmitBar } from '#renderer/components/SubmitBar.tsx';
import { layout } from '#renderer/components/layout.ts';
import { toasts } from '#renderer/components/toasts.ts';
import { useFailureToast } from '#renderer/components/use-failure-toast.ts';
import { DefectReview } from './DefectReview.tsx';
import { FormSections } from './FormSections.tsx';
import { showQuestion } from './Question.tsx';
import { useDraftAnswers } from './use-draft-answers.ts';

interface Props {
  draft: Draft;
  submitLabel?: string;
  /** Shown under the questions. */
  footer?: (answers: Answers) => ReactNode;
  onSubmitted: () => void;
}

export function DraftForm({
  draft,
  submitLabel = 'Submit Form',
  footer,
  onSubmitted,
}: Props): ReactElement {
  const { answers, setAnswer } = useDraftAnswers(draft);
  const [showsProblems, setShowsProblems] = useState(false);
  const [holds, setHolds] = useState(0);
  const holdSubmit = useCallback(() => {
    setHolds((count) => count + 1);
    return () => setHolds((count) => count - 1);
  }, []);
  const submit = useAction('forms.submit', {
    success: 'Form submitted successfully!',
    failure: 'Failed to submit form',
    onDone: onSubmitted,
  });

  const lines = shownLines(draft.template.lines, answers);
  const outdated = outdatedSignatures(draft.template, answers);
  const missing = [
    ...missingLines(draft.template, answers),
    ...outdated.filter((line) => line.is_required),
  ];
  const units = unitsToReview(draft.template, answers);
  const earlier = useCall('defects.toReview', units ?? { equipment_id: '' }, {
    enabled: units !== null,
  });
  const defects = useFailureToast(earlier) ?? [];
  if (defects.length > 0 && !isReviewOf(answers[REVIEW_LINE.id], defects))
    missing.push(REVIEW_LINE);
  const required = lines.filter((line) => line.is_required).length + Math.min(defects.length, 1);
  const question = { draftId: draft.id, showsProblem: showsProblems, setAnswer, holdSubmit };

  function trySubmit(event: SyntheticEvent): void {
    event.preventDefault();
    if (holds > 0) return toasts.error('A file is still being attached. Try again in a moment.');

    const problem =
      findFormProblem(draft.template, answers, localDate(new Date(), deviceZone())) ??
      (missing.includes(REVIEW_LINE) ? { line: REVIEW_LINE, message: REVIEW_NEEDED } : null);
    if (problem === null) return submit.run({ id: draft.id, answers });
    setShowsProblems(true);
    toasts.error(problem.message);
    if (problem.line) showQuestion(problem.line);
  }

  return (
    <form
      className={layout.stack}
      noValidate
      onSubmit={trySubmit}
      onKeyDown={(event) => {
        // A submitted form cannot be changed, so the keyboard's Enter key must not submit one.
        if (event.key === 'Enter' && event.target instanceof HTMLInputElement)
          event.preventDefault();
      }}
    >
      {defects.some(({ status }) => status === 'open') && (
        <Notice tone="warning">
          This truck has an open defect. It is shown at the end of this form.
        </Notice>
      )}
      <FormSections {...question} template={draft.template} answers={answers} />
      {footer?.(answers)}
      {defects.length > 0 && (
        <DefectReview {...question} defects={defects} answer={answers[REVIEW_LINE.id]} />
      )}
      <SubmitBar label={submitLabel} busyLabel="Submitting..." isBusy={submit.isBusy}>
        {required > 0 ? <Progress done={required - missing.length} of={required} /> : undefined}
      </SubmitBar>
    </form>
  );
}

function Progress({ done, of }: { done: number; of: number }): ReactElement {
  return (
    <div className={layout.tightStack}>
      <span>
        {done} of {of} required
      </span>
      <ProgressBar aria-label="Required answers given" thickness="large" value={done} max={of} />
    </div>
  );
}
