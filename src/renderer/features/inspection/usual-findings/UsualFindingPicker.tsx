import { Button, makeStyles, mergeClasses, ToggleButton, tokens } from '@fluentui/react-components';
import { AddRegular, CheckmarkCircleFilled, TextBulletListRegular } from '@fluentui/react-icons';
import { createContext, use, useState, type ReactElement, type ReactNode } from 'react';
import type { FindingAnswer } from '#shared/inspection/forms/findings.ts';
import type { TemplateLine } from '#shared/inspection/forms/template.ts';
import {
  isPicked,
  usualFindingsFor,
  withFindingToggled,
  type FindingContext,
} from '#shared/inspection/usual-findings/picking.ts';
import type { UsualFinding } from '#shared/inspection/usual-findings/tables.ts';
import { useCallData } from '#renderer/bridge/use-call.ts';
import { Modal } from '#renderer/components/Modal.tsx';
import { layout } from '#renderer/components/layout.ts';

/** The usual findings for the form that is being filled in. */
export const FindingsOfForm = createContext<FindingContext | null>(null);

const useStyles = makeStyles({
  list: { gap: '8px' },
  finding: {
    justifyContent: 'flex-start',
    minHeight: '52px',
    textAlign: 'left',
    fontWeight: tokens.fontWeightRegular,
  },
});

interface Props {
  line: TemplateLine;
  answer: FindingAnswer;
  onChange: (answer: FindingAnswer) => void;
}

/** The question's own usual findings, one tap each, and the rest behind a button. */
export function UsualFindingPicker({ line, answer, onChange }: Props): ReactNode {
  const styles = useStyles();
  const context = use(FindingsOfForm);
  const list = useCallData('usualFindings.list', null) ?? [];
  const [showsAll, setShowsAll] = useState(false);
  if (context === null) return null;
  const { all, first } = usualFindingsFor(list, line, context);
  if (all.length === 0) return null;

  const button = (finding: UsualFinding): ReactElement => (
    <ToggleButton
      key={finding.id}
      className={styles.finding}
      checked={isPicked(answer, finding)}
      icon={isPicked(answer, finding) ? <CheckmarkCircleFilled /> : <AddRegular />}
      onClick={() => {
        onChange(withFindingToggled(answer, finding, all, context));
        setShowsAll(false);
      }}
    >
      {finding.wording}
    </ToggleButton>
  );

  return (
    <div
      role="group"
      aria-label={`Usual findings for ${line.label}`}
      className={mergeClasses(layout.stack, styles.list)}
    >
      {all.filter((one) => first.includes(one) || isPicked(answer, one)).map(button)}
      <div>
        <Button icon={<TextBulletListRegular />} onClick={() => setShowsAll(true)}>
          {first.length > 0 ? 'Other Findings' : 'Pick a Finding'}
        </Button>
      </div>
      {showsAll && (
        <AllFindings findings={all} button={button} onClose={() => setShowsAll(false)} />
      )}
    </div>
  );
}

interface AllProps {
  findings: UsualFinding[];
  button: (finding: UsualFinding) => ReactElement;
  onClose: () => void;
}

/** A part and then a finding: two taps, and no keyboard. */
function AllFindings({ findings, button, onClose }: AllProps): ReactElement {
  const styles = useStyles();
  const [part, setPart] = useState<string | null>(null);
  const byPart = Map.groupBy(findings, (finding) => finding.part);
  return (
    <Modal
      title={part ?? 'Which part?'}
      isWide
      action={part !== null && <Button onClick={() => setPart(null)}>Another Part</Button>}
      onClose={onClose}
    >
      {part === null ? (
        <div className={layout.filters}>
          {[...byPart.keys()].map((name) => (
            <Button key={name} className={styles.finding} onClick={() => setPart(name)}>
              {name}
            </Button>
          ))}
        </div>
      ) : (
        <div className={mergeClasses(layout.stack, styles.list)}>
          {byPart.get(part)?.map(button)}
        </div>
      )}
    </Modal>
  );
}
