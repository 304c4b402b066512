import { contextBridge, ipcRenderer, type IpcRendererEvent } from 'electron';
import { apiOver } from '../shared/protocol/api';

function listen(channel: string, listener: (payload: unknown) => void): () => void {
  // The event itself stays here: it would hand the page the whole of `ipcRenderer`.
  const forward = (_event: IpcRendererEvent, payload: unknown): void => listener(payload);
  ipcRenderer.on(channel, forward);
  return () => void ipcRenderer.off(channel, forward);
}

contextBridge.exposeInMainWorld(
  'farkle',
  apiOver((channel, input) => ipcRenderer.invoke(channel, input), listen),
);
