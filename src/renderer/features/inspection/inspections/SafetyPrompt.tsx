import type { ReactNode } from 'react';
import { reasonFrom, stopsUse } from '#shared/inspection/crane-status/safety-decisions.ts';
import type { Answers } from '#shared/inspection/forms/answers.ts';
import type { Template } from '#shared/inspection/forms/template.ts';
import { safetyFaultsIn } from '#shared/inspection/inspections/safety-faults.ts';
import { Notice } from '#renderer/components/Notice.tsx';
import { DecisionButtons } from '../tag-outs/DecisionButtons.tsx';
import { useTagOuts } from '../tag-outs/UnitStatus.tsx';

interface Props {
  template: Template;
  answers: Answers;
}

/** Prompts for a tag-out when an inspection has a Safety finding and the crane is still in use. */
export function SafetyPrompt({ template, answers }: Props): ReactNode {
  const { crane } = template;
  const tagOuts = useTagOuts().filter(({ equipment_id }) => equipment_id === crane?.id);
  const unsafe = safetyFaultsIn(template, answers);
  if (!crane || unsafe.length === 0 || tagOuts.some(stopsUse)) return null;

  const refusal = tagOuts.find(({ is_refused }) => is_refused);
  const status = refusal ? `${refusal.told} refused to stop using it` : 'is only restricted';
  return (
    <Notice
      tone="error"
      action={
        <DecisionButtons craneId={crane.id} craneName={crane.name} reason={reasonFrom(unsafe)} />
      }
    >
      This crane has a safety finding, and {tagOuts.length > 0 ? status : 'is still in service'}.
    </Notice>
  );
}
