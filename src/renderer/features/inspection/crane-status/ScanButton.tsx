import { QrCodeRegular } from '@fluentui/react-icons';
import { useEffect, useEffectEvent, useRef, useState, type ReactElement } from 'react';
import { messageOf } from '#shared/platform/errors.ts';
import { call } from '#renderer/bridge/client.ts';
import { DialogButton } from '#renderer/components/DialogButton.tsx';
import { Modal } from '#renderer/components/Modal.tsx';
import { Notice } from '#renderer/components/Notice.tsx';
import { ChooseFileButton } from '#renderer/features/platform/files/ChooseFileButton.tsx';
import { Viewfinder } from '#renderer/features/platform/files/Viewfinder.tsx';
import { readCode } from './read-code.ts';

const LOOK_EVERY_MS = 200;

interface Props {
  /** The crane must be at this site. */
  siteId: string | null;
  onFound: (craneId: string) => void;
}

export function ScanButton(props: Props): ReactElement {
  return (
    <DialogButton label="Scan a Label" icon={<QrCodeRegular />}>
      {(onClose) => <ScanDialog {...props} onClose={onClose} />}
    </DialogButton>
  );
}

function ScanDialog({ siteId, onFound, onClose }: Props & { onClose: () => void }): ReactElement {
  const [video, setVideo] = useState<HTMLVideoElement | null>(null);
  const [problem, setProblem] = useState<string | null>(null);
  const lastSeen = useRef<string>(undefined);

  async function look(source: ImageBitmapSource, isLive: boolean): Promise<void> {
    try {
      const text = await readCode(source);
      if (text === null)
        return isLive ? undefined : setProblem('That picture shows no label that can be read.');
      if (isLive && text === lastSeen.current) return;
      lastSeen.current = text;
      onFound((await call('cranes.scan', { text, site_id: siteId })).id);
    } catch (error) {
      setProblem(messageOf(error));
    }
  }
  const lookAgain = useEffectEvent((live: HTMLVideoElement) => void look(live, true));
  useEffect(() => {
    if (video === null) return;
    const timer = setInterval(() => lookAgain(video), LOOK_EVERY_MS);
    return () => clearInterval(timer);
  }, [video]);

  return (
    <Modal
      title="Scan a Label"
      isWide
      action={
        <ChooseFileButton accept="image/*" onChoose={(file) => void look(file, false)}>
          Choose a Photo
        </ChooseFileButton>
      }
      onClose={onClose}
    >
      {problem !== null && <Notice tone="error">{problem}</Notice>}
      <Viewfinder onLive={setVideo} />
    </Modal>
  );
}
