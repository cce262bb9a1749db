import { attachmentsOf, type Answer, type Answers } from '../forms/answers.ts';
import { answeredLines } from '../forms/filling.ts';
import { unitAskedAbout } from '../forms/named-equipment.ts';
import type { Template } from '../forms/template.ts';
import type { Defect } from './defect.ts';

type Reported = Pick<Defect, 'equipment_id' | 'part' | 'description' | 'photos'> & {
  lineId: string;
};

/**
 * One for each Unsatisfactory answer and each failed reading.
 * The server has this rule too, as `private.open_defects`. forms-agreement.test.ts checks that they agree.
 */
export function reportedDefects(template: Template, answers: Answers): Reported[] {
  // A crane inspection's findings are made by `readOut` instead.
  if (template.crane) return [];
  return answeredLines(template.lines, answers).flatMap(({ line, answer }) => {
    const description = faultIn(answer);
    if (description === null) return [];
    return {
      lineId: line.id,
      equipment_id: unitAskedAbout(line, template, answers),
      part: line.label,
      description,
      photos: attachmentsOf(answer),
    };
  });
}

function faultIn(answer: Answer): string | null {
  if (answer.type === 'condition')
    return answer.status === 'Unsatisfactory' ? answer.description : null;
  if (answer.type !== 'reading' || answer.failure === undefined) return null;
  return answer.description === '' ? answer.failure : `${answer.failure} ${answer.description}`;
}
