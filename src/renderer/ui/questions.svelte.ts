export interface Answer<Value> {
  value: Value;
  label: string;
  variant?: 'primary' | 'secondary' | 'danger';
}

interface Question {
  title: string;
  message?: string;
  answers: readonly Answer<unknown>[];
  settle: (value: unknown) => void;
}

/** Those still to be answered. The first is on screen. */
export const questions = $state<Question[]>([]);

/** Asks in a dialog. The answer is undefined if it is dismissed. */
export function choose<const Value extends string | boolean>(question: {
  title: string;
  message?: string;
  answers: readonly Answer<Value>[];
}): Promise<Value | undefined> {
  return new Promise((resolve) => {
    questions.push({
      ...question,
      settle(value: unknown): void {
        questions.shift();
        resolve(value as Value | undefined);
      },
    });
  });
}

/** Only for an action that destroys something. `action` is the button's label, such as "Resign". */
export async function confirm(question: { title: string; message?: string; action: string }): Promise<boolean> {
  const answers: Answer<boolean>[] = [
    { value: false, label: 'Cancel' },
    { value: true, label: question.action, variant: 'danger' },
  ];
  return (await choose({ ...question, answers })) ?? false;
}
