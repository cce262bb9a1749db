import {
  Menu,
  type BrowserWindow,
  type ContextMenuParams,
  type MenuItemConstructorOptions,
} from 'electron';

/** Electron has none of its own. Without a keyboard, a long press is the only way to paste. */
export function installContextMenu(window: BrowserWindow): void {
  window.webContents.on('context-menu', (_event, pressed) => {
    const items = itemsFor(pressed);
    if (items.length === 0) return;
    // The mouse pointer is elsewhere after a touch, so the position is given.
    const { x, y, menuSourceType: sourceType } = pressed;
    Menu.buildFromTemplate(items).popup({ window, x, y, sourceType });
  });
}

function itemsFor({
  isEditable,
  selectionText,
  editFlags,
}: ContextMenuParams): MenuItemConstructorOptions[] {
  if (!isEditable) return selectionText === '' ? [] : [{ role: 'copy' }];
  return [
    { role: 'cut', enabled: editFlags.canCut },
    { role: 'copy', enabled: editFlags.canCopy },
    { role: 'paste', enabled: editFlags.canPaste },
    { role: 'selectAll', enabled: editFlags.canSelectAll },
  ];
}
