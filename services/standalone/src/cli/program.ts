import { Command, Option } from 'commander';
import { version } from '../../../../package.json';
import { addAdministration } from './commands/administration';
import { addConversation } from './commands/conversation';
import { addDoctor } from './commands/doctor';
import { addFiles } from './commands/files';
import { addMcp } from './commands/mcp';
import { addMemory } from './commands/memory';
import { addMaintenance, addServing } from './commands/operation';
import { addTasks } from './commands/tasks';
import { addTriggers } from './commands/triggers';
import { EXIT_CODES } from './failure';

const AFTERWORD = `
Examples:
  carethread remember "I am allergic to penicillin."
  carethread import glucose.csv
  carethread chat "Is amoxicillin all right for me?"
  carethread recall --why antibiotics

A command uses --url if given, or else the server that is running on the data
folder, or else starts one for as long as it needs it.

Exit codes: ${EXIT_CODES}.`;

const SHARED = [
  new Option('-s, --subject <id>', 'whose memory; "me" by default').env('CARETHREAD_SUBJECT'),
  new Option('--json', 'print JSON, one line for each result'),
  new Option('--url <url>', 'the server to use').env('CARETHREAD_URL'),
  new Option('--key <key>', "an API key or token; by default the data folder's").env('CARETHREAD_API_KEY'),
  new Option('--purpose <purpose>', 'why the data is used, for consent and the access log'),
  new Option('--data-dir <folder>', 'the data folder').env('CARETHREAD_DATA_DIR').default('.carethread'),
];

export function buildProgram(): Command {
  const program = new Command('carethread')
    .description('Governed long-term memory for health assistants.')
    .version(version)
    .exitOverride()
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({ outputError: (text, write) => write(text.replace(/^error:/, 'carethread:')) })
    .showHelpAfterError('Add --help to see how it is used.')
    .addHelpText('after', AFTERWORD);
  for (const option of SHARED) program.addOption(option);
  const groups = {
    'Run:': [addServing, addMcp, addDoctor],
    'Use:': [addConversation, addMemory, addFiles, addTriggers, addTasks, addAdministration],
    'Maintain (stop an embedded server first):': [addMaintenance],
  };
  for (const [heading, adders] of Object.entries(groups)) for (const add of adders) add(program.commandsGroup(heading));
  return program.commandsGroup('Help:').helpCommand(true);
}
