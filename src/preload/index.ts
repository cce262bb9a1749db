import { contextBridge, ipcRenderer, type IpcRendererEvent } from 'electron';
import {
  CALL_CHANNEL,
  CHANGE_CHANNEL,
  type Bridge,
  type ChangeEvent,
} from '#shared/platform/bridge.ts';

const bridge: Bridge = {
  call: (name, input) => ipcRenderer.invoke(CALL_CHANNEL, name, input),
  onChange(listener) {
    // The IPC event stays here: it would hand the page a way to send on any channel.
    const forward = (_event: IpcRendererEvent, change: ChangeEvent): void => listener(change);
    ipcRenderer.on(CHANGE_CHANNEL, forward);
    return () => void ipcRenderer.off(CHANGE_CHANNEL, forward);
  },
};

contextBridge.exposeInMainWorld('portal', bridge);
