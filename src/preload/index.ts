import { contextBridge, ipcRenderer, type IpcRendererEvent } from 'electron';
import { channelName, channels } from '../shared/protocol/api';

function asker(channel: string): (input: unknown) => Promise<unknown> {
  return (input) => ipcRenderer.invoke(channel, input);
}

function subscriber(channel: string): (listener: (payload: unknown) => void) => () => void {
  return (listener) => {
    // The event itself stays here: it would hand the page the whole of `ipcRenderer`.
    const forward = (_event: IpcRendererEvent, payload: unknown): void => listener(payload);
    ipcRenderer.on(channel, forward);
    return () => void ipcRenderer.off(channel, forward);
  };
}

const api = Object.entries(channels).map(([group, members]) => {
  const calls = Object.entries(members).map(([name, { kind }]) => {
    const channel = channelName(group, name);
    return [name, kind === 'request' ? asker(channel) : subscriber(channel)];
  });
  return [group, Object.fromEntries(calls)];
});

contextBridge.exposeInMainWorld('farkle', Object.fromEntries(api));
