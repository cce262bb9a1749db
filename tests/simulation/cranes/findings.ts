// The model's rules for findings. They go by the answers alone, not by what the app read out of them.
import { derivedIdOf } from '../office-rules.ts';
import type { WireOperation } from '../records.ts';
import type { Finding, Register } from './records.ts';

export interface SentForm {
  equipment_id: string;
  submitted_at: string;
  template: {
    crane?: object;
    questions: { added: [number, { id: string; carries?: { id: string } }][] };
  };
  answers: Record<string, Record<string, unknown> | undefined>;
}

export function closeFinding(finding: Finding, userId: string, at: number) {
  finding.closedBy ??= userId;
  finding.closedAt ??= at;
}

export function fileFindings(register: Register, operation: WireOperation, userId: string) {
  const { equipment_id: craneId, submitted_at, ...form } = operation.fields as unknown as SentForm;
  const { findings } = register;
  const signedAt = Date.parse(submitted_at);
  const stillPresent: string[] = [];

  for (const [id, answer] of Object.entries(form.answers)) {
    const carries = form.template.questions.added.find(([, line]) => line.id === id)?.[1].carries;
    if (carries && answer?.value === 'Corrected')
      closeFinding(findings.get(carries.id)!, userId, signedAt);
    else if (carries) stillPresent.push(carries.id);
    if (answer?.status === 'Unsatisfactory' && !answer.is_known)
      findings.set(derivedIdOf(operation.row_id, id), {
        craneId,
        check: id,
        foundBy: userId,
        isSafety: answer.severity === 'safety',
      });
  }

  // One that was closed before the inspection, unknown to its tablet, has come back as a new finding.
  for (const seenId of stillPresent) {
    const { check, isSafety, closedAt = Infinity } = findings.get(seenId)!;
    if (closedAt > signedAt) continue;
    findings.set(derivedIdOf(operation.row_id, seenId), {
      craneId,
      check,
      foundBy: userId,
      isSafety,
      hasComeBack: true,
    });
    register.races.push('a closed finding is seen again');
  }
}
