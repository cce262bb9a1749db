import type { ReactElement } from 'react';
import { DEFECT_STATUS_LABELS, type Defect } from '#shared/inspection/defects/defect.ts';
import {
  asShown,
  describeCertification,
  describeReport,
  isReviewOf,
  REVIEW_LINE,
} from '#shared/inspection/defects/review.ts';
import { deviceZone } from '#shared/platform/device-zone.ts';
import { Notice } from '#renderer/components/Notice.tsx';
import { Panel } from '#renderer/components/Panel.tsx';
import { layout } from '#renderer/components/layout.ts';
import { Question, type QuestionProps } from './Question.tsx';

interface Props extends Omit<QuestionProps, 'line'> {
  defects: Defect[];
}

/** The part of a DVIR in which the driver reads the truck's earlier defects, and signs for them. */
export function DefectReview({ defects, answer, setAnswer, ...question }: Props): ReactElement {
  const zone = deviceZone();
  const namesUnits = new Set(defects.map(({ equipment_id }) => equipment_id)).size > 1;
  const shown = asShown(defects);

  return (
    <Panel heading="Earlier defects of this truck">
      {defects.map((defect) => (
        <Notice key={defect.id} tone={defect.status === 'open' ? 'warning' : 'success'}>
          <p className={layout.strong}>
            {namesUnits && `${defect.unit}, `}
            {defect.part}: {DEFECT_STATUS_LABELS[defect.status]}
          </p>
          <p>{defect.description}</p>
          <p>{describeReport(defect, zone)}</p>
          <p>{describeCertification(defect, zone)}</p>
        </Notice>
      ))}
      <Question
        {...question}
        // Choosing another truck, or a change to this one's defects, clears the signature.
        key={JSON.stringify(shown)}
        line={REVIEW_LINE}
        answer={isReviewOf(answer, defects) ? answer : undefined}
        setAnswer={(lineId, signed) =>
          setAnswer(
            lineId,
            signed?.type === 'signature' ? { ...signed, defects: shown } : undefined,
          )
        }
      />
    </Panel>
  );
}
