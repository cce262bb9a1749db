import { format } from 'date-fns';
import { useRef, useState, type ReactElement } from 'react';
import { Modal } from '#renderer/components/Modal.tsx';
import { Viewfinder } from './Viewfinder.tsx';
import { JPEG_QUALITY } from './prepare-file.ts';

interface Props {
  onPhoto: (photo: File) => void;
  onClose: () => void;
}

export function CameraDialog({ onPhoto, onClose }: Props): ReactElement {
  const hasCaptured = useRef(false);
  const [live, setLive] = useState<HTMLVideoElement | null>(null);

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
        isDisabled: live === null,
        onSubmit: () => void (live && capture(live)),
      }}
      onClose={onClose}
    >
      <Viewfinder onLive={setLive} />
    </Modal>
  );
}
