import { useCallback, useRef, useState } from 'react';
import type { Answer, Answers } from '#shared/inspection/forms/answers.ts';
import type { Draft } from '#shared/inspection/forms/calls.ts';
import { withCarriedCheck } from '#shared/inspection/forms/findings.ts';
import { withCoverage } from '#shared/inspection/forms/signatures.ts';
import { call } from '#renderer/bridge/client.ts';
import { toasts } from '#renderer/components/toasts.ts';

interface DraftAnswers {
  answers: Answers;
  setAnswer: (lineId: string, answer: Answer | undefined) => void;
}

/** A form's answers, saved to its draft as each is given. */
export function useDraftAnswers(draft: Draft): DraftAnswers {
  const [answers, setAnswers] = useState(() => withCoverage(draft.template, draft.answers));
  const latest = useRef(answers);
  const isSaving = useRef(false);

  // One save at a time, so that an older one never lands after a newer one.
  const save = useCallback(async (): Promise<void> => {
    if (isSaving.current) return;
    isSaving.current = true;
    try {
      let saved: Answers;
      do {
        saved = latest.current;
        await call('forms.saveDraft', { id: draft.id, answers: saved });
      } while (saved !== latest.current);
    } catch (error) {
      toasts.failure('Failed to save the draft', error);
    } finally {
      isSaving.current = false;
    }
  }, [draft.id]);

  const setAnswer = useCallback(
    (lineId: string, answer: Answer | undefined): void => {
      const { [lineId]: _replaced, ...others } = latest.current;
      const next = answer === undefined ? others : { ...others, [lineId]: answer };
      latest.current = withCoverage(
        draft.template,
        withCarriedCheck(draft.template.lines, next, lineId),
      );
      setAnswers(latest.current);
      void save();
    },
    [draft.template, save],
  );

  return { answers, setAnswer };
}
