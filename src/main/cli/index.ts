import { Command, CommanderError } from 'commander';
import { version } from '../../../package.json';
import { messageOf } from '../../shared/model/result';
import { adviseCommand } from './commands/advise';
import { bestDiceCommand } from './commands/bestDice';
import { checkCommand } from './commands/check';
import { historyCommand } from './commands/history';
import { oddsCommand } from './commands/odds';
import { refereeCommand } from './commands/referee';
import { scoreCommand } from './commands/score';
import { sheetCommand } from './commands/sheet';
import { simulateCommand } from './commands/simulate';
import { solveCommand } from './commands/solve';
import { BAD_INPUT, exitCodeFor, FAILED } from './exitCode';
import { allowTarget } from './options';

const COMMANDS: ((program: Command) => void)[] = [
  checkCommand,
  scoreCommand,
  oddsCommand,
  simulateCommand,
  solveCommand,
  adviseCommand,
  bestDiceCommand,
  historyCommand,
  sheetCommand,
  refereeCommand,
];

const program = new Command('farkle-house')
  .description('Farkle under your own house rules. With no command, farkle-house opens the app.')
  .version(version)
  .configureOutput({ outputError: (message, write) => write(message.replace(/^error:/, 'farkle-house:')) })
  .addHelpText(
    'after',
    '\nRULES is a shipped profile, such as tavern, or the path of one. FARKLE_HOUSE_DATA names the data folder.',
  )
  .exitOverride();
for (const addTo of COMMANDS) addTo(program);
program.commands.forEach(allowTarget);

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A reader that has had enough, such as `head`, is no error.
  if (error.code === 'EPIPE') process.exit(0);
  console.error(`farkle-house: The output could not be written: ${error.message}`);
  process.exit(FAILED);
});

// The packaged app exits when this module ends, so it has to wait.
await program.parseAsync(process.argv, { from: 'node' }).catch((error: unknown) => {
  if (error instanceof CommanderError) return void (process.exitCode = error.exitCode === 0 ? 0 : BAD_INPUT);
  console.error(`farkle-house: ${messageOf(error)}`);
  process.exitCode = exitCodeFor(error);
});
