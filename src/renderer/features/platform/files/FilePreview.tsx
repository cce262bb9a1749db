import { fromBase64 } from '@exodus/bytes/base64.js';
import { Button, makeStyles, tokens } from '@fluentui/react-components';
import { ArrowDownloadRegular } from '@fluentui/react-icons';
import type { ReactElement, ReactNode } from 'react';
import {
  formatSize,
  isPicture,
  smallCopyName,
  type Attachment,
} from '#shared/platform/files/attachment.ts';
import { useAction } from '#renderer/bridge/use-action.ts';
import { useCall } from '#renderer/bridge/use-call.ts';
import { Tag } from '#renderer/components/Tag.tsx';
import { layout } from '#renderer/components/layout.ts';
import { triedFile } from './preview-files.ts';
import { saveFile } from './save-file.ts';

export const usePictureStyles = makeStyles({
  picture: {
    alignSelf: 'flex-start',
    maxWidth: '100%',
    maxHeight: '280px',
    borderRadius: tokens.borderRadiusMedium,
  },
});

interface Props {
  file: Attachment;
  /** Null for the user's own file. */
  ownerId: string | null;
  children?: ReactNode;
}

export function FilePreview({
  file: { id, name, size, media_type },
  ownerId,
  children,
}: Props): ReactElement {
  const styles = usePictureStyles();
  const source = { id, size, owner_id: ownerId };
  const isWhole = (base64: string): boolean => base64.length === Math.ceil(size / 3) * 4;
  const tried = triedFile(id);
  const picture = useCall('files.read', source, {
    enabled: isPicture({ media_type }) && tried === undefined,
    staleTime: Infinity,
  });
  const shown = isPicture({ media_type }) ? (tried ?? picture.data) : undefined;
  const save = useAction('files.read', {
    failure: 'Failed to load data',
    onDone: (base64) => saveFile(isWhole(base64) ? name : smallCopyName(name), fromBase64(base64)),
  });

  return (
    <div className={layout.tightStack}>
      {shown && (
        <img className={styles.picture} alt={name} src={`data:${media_type};base64,${shown}`} />
      )}
      {picture.error && (
        <p className={layout.muted}>The picture is not on this device. {picture.error.message}</p>
      )}
      <div className={layout.row}>
        {name}
        <span className={layout.muted}>{formatSize(size)}</span>
        {picture.data && !isWhole(picture.data) && <Tag>Small copy</Tag>}
        <Button
          appearance="subtle"
          icon={<ArrowDownloadRegular />}
          aria-label={`Save ${name}`}
          onClick={() => (tried ? saveFile(name, fromBase64(tried)) : save.run(source))}
        />
        {children}
      </div>
    </div>
  );
}
