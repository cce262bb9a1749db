import { Button, makeStyles, tokens } from '@fluentui/react-components';
import { useState, type ReactElement, type ReactNode } from 'react';
import type { Attachment } from '#shared/platform/files/attachment.ts';
import { useCall } from '#renderer/bridge/use-call.ts';
import { Modal } from '#renderer/components/Modal.tsx';
import { layout } from '#renderer/components/layout.ts';
import { FilePreview } from './FilePreview.tsx';

const useStyles = makeStyles({
  button: {
    width: '112px',
    height: '84px',
    padding: 0,
    overflow: 'hidden',
    fontSize: tokens.fontSizeBase200,
  },
  picture: { width: '100%', height: '100%', objectFit: 'cover' },
});

interface Props {
  photos: readonly Attachment[];
  ownerId: string;
}

/** Small photos. Tapping one shows it at full size. */
export function Thumbnails({ photos, ownerId }: Props): ReactNode {
  const [open, setOpen] = useState<Attachment | null>(null);
  if (photos.length === 0) return null;
  return (
    <div className={layout.row}>
      {photos.map((photo) => (
        <Thumbnail key={photo.id} photo={photo} ownerId={ownerId} onOpen={() => setOpen(photo)} />
      ))}
      {open && (
        <Modal title="Photo" isWide onClose={() => setOpen(null)}>
          <FilePreview file={open} ownerId={ownerId} />
        </Modal>
      )}
    </div>
  );
}

interface ThumbnailProps {
  photo: Attachment;
  ownerId: string;
  onOpen: () => void;
}

function Thumbnail({ photo, ownerId, onOpen }: ThumbnailProps): ReactElement {
  const styles = useStyles();
  const { id, size, name, media_type } = photo;
  const { data } = useCall(
    'files.read',
    { id, size, owner_id: ownerId, prefers_small: true },
    { staleTime: Infinity },
  );
  return (
    <Button className={styles.button} onClick={onOpen}>
      {data ? (
        <img className={styles.picture} alt={name} src={`data:${media_type};base64,${data}`} />
      ) : (
        'Photo'
      )}
    </Button>
  );
}
