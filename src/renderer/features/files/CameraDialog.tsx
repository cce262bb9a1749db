import { Button, makeStyles, tokens } from '@fluentui/react-components';
import { CameraSwitchRegular } from '@fluentui/react-icons';
import { format } from 'date-fns';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import { messageOf } from '../../../shared/errors.ts';
import { Modal } from '../../components/Modal.tsx';
import { Notice } from '../../components/Notice.tsx';
import { JPEG_QUALITY } from './prepare-file.ts';

const useStyles = makeStyles({
  view: {
    width: '100%',
    maxHeight: '50vh',
    backgroundColor: '#000000',
    borderRadius: tokens.borderRadiusMedium,
  },
});

interface Props {
  onPhoto: (photo: File) => void;
  onClose: () => void;
}

/** Our own viewfinder, because on Windows a file input's `capture` opens no camera. */
export function CameraDialog({ onPhoto, onClose }: Props): ReactElement {
  const styles = useStyles();
  const videoRef = useRef<HTMLVideoElement>(null);
  const hasCaptured = useRef(false);
  const [isFront, setIsFront] = useState(false);
  const [isLive, setIsLive] = useState(false);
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

  async function capture(video: HTMLVideoElement): Promise<void> {
    // Encoding takes long enough for a second tap to land.
    if (hasCaptured.current) return;
    hasCaptured.current = true;

    const canvas = new OffscreenCanvas(video.videoWidth, video.videoHeight);
    canvas.getContext('2d')?.drawImage(video, 0, 0);
    const jpeg = await canvas.convertToBlob({ type: 'image/jpeg', quality: JPEG_QUALITY });
    onPhoto(
      new File([jpeg], `photo-${format(new Date(), 'yyyyMMdd-HHmmss')}.jpg`, { type: jpeg.type }),
    );
    onClose();
  }

  return (
    <Modal
      title="Take a photo"
      isWide
      submit={{
        label: 'Capture',
        isDisabled: !isLive,
        onSubmit: () => void (isLive && videoRef.current && capture(videoRef.current)),
      }}
      onClose={onClose}
    >
      {problem !== null && <Notice tone="error">The camera could not be opened: {problem}</Notice>}
      <video
        ref={videoRef}
        className={styles.view}
        aria-label="Viewfinder"
        autoPlay
        muted
        onPlaying={() => setIsLive(true)}
      />
      <Button icon={<CameraSwitchRegular />} onClick={() => setIsFront(!isFront)}>
        Switch Camera
      </Button>
    </Modal>
  );
}
