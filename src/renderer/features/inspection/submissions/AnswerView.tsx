import type { ReactNode } from 'react';
import {
  answerInWords,
  attachmentsOf,
  isAnswered,
  type Answer,
} from '#shared/inspection/forms/answers.ts';
import { isFailedReading, readingInWords } from '#shared/inspection/forms/readings.ts';
import type { TemplateLine } from '#shared/inspection/forms/template.ts';
import { Tag } from '#renderer/components/Tag.tsx';
import { layout } from '#renderer/components/layout.ts';
import { FilePreview, usePictureStyles } from '#renderer/features/platform/files/FilePreview.tsx';
import { Thumbnails } from '#renderer/features/platform/files/Thumbnails.tsx';

const CONDITION_TONES = {
  Satisfactory: 'success',
  Unsatisfactory: 'error',
  'N/A': 'neutral',
} as const;
interface Props {
  line: TemplateLine;
  answer: Answer | undefined;
  ownerId: string;
}

export function AnswerView({ line, answer, ownerId }: Props): ReactNode {
  const styles = usePictureStyles();
  if (!isAnswered(answer)) return <span className={layout.muted}>Not answered</span>;

  switch (answer.type) {
    case 'signature':
      return (
        <img
          className={styles.picture}
          alt={line.label}
          src={`data:image/png;base64,${answer.png}`}
        />
      );
    case 'file':
      return <FilePreview file={answer} ownerId={ownerId} />;
    case 'reading':
      return (
        <>
          <span className={layout.measurement}>{readingInWords(line, answer)}</span>{' '}
          {isFailedReading(line, answer) && <Tag tone="error">Failed</Tag>}
          {answer.failure && answer.description && <p>{answer.description}</p>}
          <Thumbnails photos={attachmentsOf(answer)} ownerId={ownerId} />
        </>
      );
    case 'condition':
      return (
        <>
          <Tag tone={CONDITION_TONES[answer.status]}>{answer.status}</Tag>
          {answer.description && <p>{answer.description}</p>}
          {answer.photos?.map((photo) => (
            <FilePreview key={photo.id} file={photo} ownerId={ownerId} />
          ))}
        </>
      );
    default:
      return (
        <span className={line.type === 'number' ? layout.measurement : undefined}>
          {answerInWords(answer, line.type)}
        </span>
      );
  }
}
