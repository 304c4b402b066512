import { request } from './channel';

/** Both take the screen that the main window shows. They answer false if the user cancels. */
export const printingChannels = {
  print: request<void, boolean>(),
  /** `name` is suggested as the file's. */
  savePdf: request<{ name: string }, boolean>(),
};
