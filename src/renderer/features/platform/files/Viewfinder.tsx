import { Button, makeStyles, tokens } from '@fluentui/react-components';
import { CameraSwitchRegular } from '@fluentui/react-icons';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import { messageOf } from '#shared/platform/errors.ts';
import { Notice } from '#renderer/components/Notice.tsx';

const useStyles = makeStyles({
  view: {
    width: '100%',
    maxHeight: '50vh',
    backgroundColor: '#000000',
    borderRadius: tokens.borderRadiusMedium,
  },
});

/** A camera view of our own, because on Windows a file input's `capture` does not open the camera. */
export function Viewfinder({
  onLive,
}: {
  onLive: (video: HTMLVideoElement) => void;
}): ReactElement {
  const styles = useStyles();
  const videoRef = useRef<HTMLVideoElement>(null);
  const [isFront, setIsFront] = useState(false);
  const [problem, setProblem] = useState<string | null>(null);

  useEffect(() => {
    const video = { facingMode: isFront ? 'user' : 'environment', width: { ideal: 2048 } };
    const opening = navigator.mediaDevices
      .getUserMedia({ video })
      .catch((error: unknown) => setProblem(messageOf(error)));
    void opening.then((stream) => {
      if (stream && videoRef.current) videoRef.current.srcObject = stream;
    });
    return () =>
      void opening.then((stream) => stream?.getTracks().forEach((track) => track.stop()));
  }, [isFront]);

  return (
    <>
      {problem !== null && <Notice tone="error">The camera could not be opened: {problem}</Notice>}
      <video
        ref={videoRef}
        className={styles.view}
        aria-label="Viewfinder"
        autoPlay
        muted
        onPlaying={({ currentTarget }) => onLive(currentTarget)}
      />
      <Button icon={<CameraSwitchRegular />} onClick={() => setIsFront(!isFront)}>
        Switch Camera
      </Button>
    </>
  );
}
