import { app, dialog, Menu, shell, type MenuItemConstructorOptions } from 'electron';
import { appendFileSync } from 'node:fs';
import { channelName } from '../../shared/protocol/api';
import { dataFolder } from '../store/dataFolder';
import { logFile } from './log';
import { mainWindow, openMainWindow } from './window';

const SEPARATOR: MenuItemConstructorOptions = { type: 'separator' };

/** Brings the main window forward, on the screen at a route. */
function showScreen(route: string): void {
  mainWindow()?.webContents.send(channelName('shell', 'onNavigate'), route);
  openMainWindow(route);
}

export function installMenu(): void {
  const mac = process.platform === 'darwin';
  app.setAboutPanelOptions({
    applicationName: app.name,
    applicationVersion: app.getVersion(),
    copyright: 'Free software, under the MIT licence.',
  });
  const template: MenuItemConstructorOptions[] = [
    { role: 'appMenu', visible: mac },
    {
      label: '&Game',
      submenu: [
        screenItem('&New match…', 'new', 'CmdOrCtrl+N'),
        screenItem('&Rules', 'rules'),
        screenItem('&History', 'history'),
        SEPARATOR,
        screenItem('&Settings', 'settings', 'CmdOrCtrl+,'),
        SEPARATOR,
        { role: mac ? 'close' : 'quit' },
      ],
    },
    { role: 'editMenu' },
    {
      label: '&View',
      submenu: [
        { role: 'zoomIn', accelerator: 'CmdOrCtrl+=' },
        { role: 'zoomOut' },
        { role: 'resetZoom' },
        SEPARATOR,
        { role: 'togglefullscreen' },
        { role: 'toggleDevTools', visible: !app.isPackaged },
      ],
    },
    { role: 'windowMenu', visible: mac },
    {
      role: 'help',
      submenu: [
        screenItem('&Manual', 'help', 'F1'),
        SEPARATOR,
        { id: 'log', label: 'Open the error &log', click: openLog },
        { id: 'data', label: 'Open the &data folder', click: () => open(dataFolder()) },
        { role: 'about', visible: !mac },
      ],
    },
  ];
  Menu.setApplicationMenu(Menu.buildFromTemplate(template.filter(({ visible }) => visible !== false)));
}

function screenItem(label: string, route: string, accelerator?: string): MenuItemConstructorOptions {
  return { id: route, label, accelerator, click: () => showScreen(route) };
}

function openLog(): Promise<void> {
  // With no error so far, there is no file yet.
  appendFileSync(logFile(), '');
  return open(logFile());
}

async function open(path: string): Promise<void> {
  const problem = await shell.openPath(path);
  if (problem) await dialog.showMessageBox({ message: 'No program could open it.', detail: `It is at ${path}` });
}
