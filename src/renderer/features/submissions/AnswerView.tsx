import type { ReactNode } from 'react';
import { answerInWords, isAnswered, type Answer } from '../../../shared/forms/answers.ts';
import type { TemplateLine } from '../../../shared/forms/template.ts';
import { useLayout } from '../../components/layout.ts';
import { Tag } from '../../components/Tag.tsx';
import { FilePreview, usePictureStyles } from '../files/FilePreview.tsx';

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
  const layout = useLayout();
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
