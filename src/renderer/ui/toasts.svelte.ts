const MOST_SHOWN = 4;

export interface Toast {
  message: string;
  isError: boolean;
  action?: { label: string; run: () => unknown };
}

export const toasts = $state<Toast[]>([]);

function show(added: Toast): void {
  const repeated = toasts.find(({ message, action }) => message === added.message && !action);
  if (repeated) dismissToast(repeated);
  toasts.push(added);
  if (toasts.length > MOST_SHOWN) toasts.shift();
}

export function dismissToast(shown: Toast): void {
  const index = toasts.indexOf(shown);
  if (index >= 0) toasts.splice(index, 1);
}

export function toast(message: string, action?: Toast['action']): void {
  show({ message, isError: false, action });
}

export function toastUndo(message: string, undo: () => unknown): void {
  toast(message, { label: 'Undo', run: undo });
}

export function toastError(message: string): void {
  show({ message, isError: true });
}
