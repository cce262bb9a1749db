import { Button, makeStyles, mergeClasses, tokens } from '@fluentui/react-components';
import { EraserRegular } from '@fluentui/react-icons';
import { useEffect, useEffectEvent, useRef, useState, type ReactElement } from 'react';
import SignaturePad from 'signature_pad';
import { isScroll, isSignature, isSwipe } from '#shared/inspection/forms/signature-ink.ts';
import { NOT_A_SIGNATURE } from '#shared/inspection/forms/signatures.ts';
import { layout } from '#renderer/components/layout.ts';
import type { InputProps } from './props.ts';

const PNG_PREFIX = 'data:image/png;base64,';

const useStyles = makeStyles({
  // A fixed aspect ratio, so that rotating the tablet scales a signature without distorting it.
  canvas: {
    width: '100%',
    aspectRatio: '5 / 2',
    backgroundColor: '#ffffff',
    outline: `${tokens.strokeWidthThin} solid ${tokens.colorNeutralStrokeAccessible}`,
    borderRadius: tokens.borderRadiusMedium,
    cursor: 'crosshair',
  },
  hint: { flex: '1 1 0' },
});

export function SignatureInput({ answer, aria, onChange }: InputProps): ReactElement {
  const styles = useStyles();
  const canvasRef = useRef<HTMLCanvasElement>(null);
  const padRef = useRef<SignaturePad>(null);
  const png = answer?.type === 'signature' ? answer.png : undefined;

  /** The last valid signature on the pad. */
  const shown = useRef<string>(undefined);
  const [hasStrayMarks, setHasStrayMarks] = useState(false);

  function show(signature: string | undefined): void {
    const { clientWidth: width, clientHeight: height } = canvasRef.current ?? {};
    shown.current = signature;
    padRef.current?.clear();
    if (signature !== undefined)
      void padRef.current?.fromDataURL(PNG_PREFIX + signature, { width, height });
  }

  const keepDrawing = useEffectEvent((canvas: HTMLCanvasElement, pad: SignaturePad) => {
    const strokes = pad.toData().map(({ points }) => points);
    if (isScroll(strokes.at(-1) ?? [], canvas.clientHeight)) return show(png);

    const picture = canvas.getContext('2d')?.getImageData(0, 0, canvas.width, canvas.height);
    const isWritten = png !== undefined || !strokes.every(isSwipe);
    const isSigned = isWritten && picture !== undefined && isSignature(picture);
    setHasStrayMarks(!isSigned);
    if (!isSigned) return;
    shown.current = pad.toDataURL().slice(PNG_PREFIX.length);
    onChange({ type: 'signature', png: shown.current });
  });

  // Resizing a canvas wipes it, so the saved picture is drawn back.
  const fitCanvas = useEffectEvent((canvas: HTMLCanvasElement) => {
    const scale = Math.min(devicePixelRatio, 2);
    canvas.width = canvas.clientWidth * scale;
    canvas.height = canvas.clientHeight * scale;
    canvas.getContext('2d')?.scale(scale, scale);
    show(png);
  });

  // Clears the pad when an answer changes, and redraws the signature if the answer is changed back.
  const follow = useEffectEvent(() => png !== shown.current && show(png));
  useEffect(() => void follow(), [png]);

  useEffect(() => {
    const canvas = canvasRef.current;
    if (canvas === null) return;

    const pad = new SignaturePad(canvas, {
      backgroundColor: '#ffffff',
      minWidth: 1.2,
      maxWidth: 3,
    });
    pad.addEventListener('endStroke', () => keepDrawing(canvas, pad));
    padRef.current = pad;
    const observer = new ResizeObserver(() => fitCanvas(canvas));
    observer.observe(canvas);
    return () => {
      observer.disconnect();
      pad.off();
    };
  }, []);

  const prompt = hasStrayMarks ? NOT_A_SIGNATURE : 'Sign in the box with a finger or a pen.';
  return (
    <>
      <canvas
        ref={canvasRef}
        className={styles.canvas}
        role="img"
        aria-labelledby={aria['aria-labelledby']}
      />
      <div className={mergeClasses(layout.spread, layout.muted)}>
        <span role="status" className={styles.hint}>
          {png === undefined ? prompt : 'Signed'}
        </span>
        <Button
          icon={<EraserRegular />}
          onClick={() => {
            show(undefined);
            setHasStrayMarks(false);
            onChange(undefined);
          }}
        >
          Clear
        </Button>
      </div>
    </>
  );
}
