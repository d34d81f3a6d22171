#!/usr/bin/env node
import { Command, InvalidArgumentError, Option } from 'commander';
import { version } from '../../package.json';
import { speakEnglish } from '../locales/english';
import { quoted } from '../locales/format';
import { checkCommand } from './check';
import { complain, EXIT, watchOutput } from './exit';
import { markCommand } from './mark';
import { escaped } from './rows';
import { solveCommand } from './solve';

const PUZZLES = `
Puzzles:
  3 5 4                                     two jugs and a goal, as in POJ 3414
  jugs=8,5,3 start=8,0,0 goal=A4,B4 tap=no  a goal is 4, A4,B4 or total8
  hanoi=5 pegs=4 start=ABCAB goal=D         each disc's peg, smallest first
  tubes=RROY,YOYR,OYRO,0,0                  colour sort: each tube from the bottom up
  tubes=??R,??B,0 sizes=3,3,4 rule=balls    what each tube holds; ? is a hidden unit
  jugs=3,5 goal=4 moves=TB,BA               solve from where these moves lead

Exit status: 0 all answered, 2 bad input, 3 too large to search, 1 any other failure.
For check, 0 means that every list solves the puzzle; for mark, that every answer is right.`;

type Flags = Partial<Record<'count' | 'json' | 'states' | 'csv', true>>;

/** One of commander's messages as one sentence of this command's. */
function complainOfMisuse(message: string): void {
  const cause = escaped(message.replace(/^error: /, '').trim()).replace(/\.$/, '');
  complain(`${cause[0].toUpperCase()}${cause.slice(1)}. See four-gallons --help.`);
}

/** An empty host would listen on every address. */
function nonEmpty(value: string): string {
  if (!value) throw new InvalidArgumentError('It needs a value.');
  return value;
}

const program: Command = new Command('four-gallons')
  .description('Four Gallons: pouring puzzles, colour sort and the Tower of Hanoi.')
  .version(version, '-v, --version')
  .helpCommand(false)
  .addHelpText('afterAll', PUZZLES)
  .showSuggestionAfterError(false)
  .configureOutput({ outputError: complainOfMisuse })
  .configureHelp({ subcommandTerm: (command) => `${command.name()} ${command.usage()}` })
  .exitOverride(({ exitCode }) => process.exit(exitCode && EXIT.badInput));

program
  .command('serve', { isDefault: true })
  .description('serve the game; this is the default')
  .usage('[--port N] [--host H]')
  .option('--port <N>', 'the port, 4444 unless told', nonEmpty)
  .option('--host <H>', 'the address, loopback unless told', nonEmpty)
  .allowExcessArguments()
  .action(async ({ port, host }: { port?: string; host?: string }, { args: [word] }: Command) => {
    // A mistyped command arrives here, as an argument of the default one.
    const advice = /[\d=]/.test(word ?? '') ? ' To solve a puzzle, put “solve” before it.' : '';
    if (word !== undefined) program.error(`Unknown command ${quoted(word)}.${advice}`);
    // The server's packages would slow the start of every other command.
    const { serve } = await import('./serve');
    process.exitCode = await serve(new URL(/* @vite-ignore */ '../web/', import.meta.url), port, host);
  });

program
  .command('solve')
  .description('solve a puzzle or a link')
  .usage('[PUZZLE] [--count | --json] [--states]')
  .argument('[puzzle...]', 'notation or a link; with none, one a line from stdin')
  .addOption(new Option('--count', 'print only the number of moves').conflicts(['json', 'states']))
  .option('--json', 'print an object for each puzzle')
  .option('--states', 'give the position after each move too')
  .action(async (words: string[], { count, json, states }: Flags) => {
    process.exitCode = await solveCommand(words.length > 0 ? words.join(' ') : undefined, {
      format: (json && 'json') ?? (count && 'count') ?? 'moves',
      hasStates: states === true,
    });
  });

program
  .command('check')
  .description('judge lists of moves or positions')
  .usage('PUZZLE [FILE…] [--json | --csv]')
  .argument('<puzzle>', 'notation or a link, in quotes, as in "jugs=3,5 goal=4"')
  .argument('[file...]', 'files, or folders of them; with none, or -, stdin')
  .addOption(new Option('--json', 'print an object for each list').conflicts('csv'))
  .option('--csv', 'print a table for a spreadsheet')
  .action(async (puzzle: string, files: string[], { json, csv }: Flags) => {
    process.exitCode = await checkCommand(puzzle, files, (json && 'json') ?? (csv && 'csv') ?? 'table');
  });

program
  .command('mark')
  .description('mark the hand-in links in any text')
  .usage('[FILE…] [--json | --csv]')
  .argument('[file...]', 'files, or folders of them; with none, or -, stdin')
  .addOption(new Option('--json', 'print an object for each pupil and puzzle').conflicts('csv'))
  .option('--csv', 'print a table for a spreadsheet')
  .action(async (files: string[], { json, csv }: Flags) => {
    process.exitCode = await markCommand(files, (json && 'json') ?? (csv && 'csv') ?? 'table');
  });

watchOutput();
speakEnglish();
try {
  await program.parseAsync();
} catch (error) {
  complain(error instanceof Error ? error.message : String(error));
  process.exitCode = EXIT.failed;
}
