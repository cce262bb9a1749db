import { fromBase64 } from '@exodus/bytes/base64.js';
import {
  Button,
  Menu,
  MenuItem,
  MenuList,
  MenuPopover,
  MenuTrigger,
} from '@fluentui/react-components';
import { ArrowDownloadRegular } from '@fluentui/react-icons';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import type { SheetCell, SheetFormat } from '#shared/platform/spreadsheet.ts';
import { call } from '#renderer/bridge/client.ts';
import { saveFile } from '#renderer/features/platform/files/save-file.ts';
import { toasts } from '../toasts.ts';

interface Props {
  name: string;
  isDisabled: boolean;
  read: () => Promise<SheetCell[][]>;
}

export function ExportMenu({ name, isDisabled, read }: Props): ReactElement {
  const save = useMutation({
    mutationFn: async (format: SheetFormat) =>
      call('files.spreadsheet', { name, format, table: await read() }),
    onSuccess: ({ fileName, base64 }) => saveFile(fileName, fromBase64(base64)),
    onError: (error) => toasts.failure('Failed to export', error),
  });
  return (
    <Menu surfaceMotion={null}>
      <MenuTrigger disableButtonEnhancement>
        <Button icon={<ArrowDownloadRegular />} disabledFocusable={isDisabled || save.isPending}>
          {save.isPending ? 'Exporting...' : 'Export List'}
        </Button>
      </MenuTrigger>
      <MenuPopover>
        <MenuList>
          <MenuItem onClick={() => save.mutate('xlsx')}>Save for Excel</MenuItem>
          <MenuItem onClick={() => save.mutate('csv')}>Save CSV</MenuItem>
        </MenuList>
      </MenuPopover>
    </Menu>
  );
}
