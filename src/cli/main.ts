#!/usr/bin/env node
import { parseArgs } from 'node:util';
import { version } from '../../package.json';
import { speakEnglish } from '../locales/english';
import { quoted } from '../locales/format';
import { checkCommand } from './check';
import { complain, EXIT } from './exit';
import { serve } from './serve';
import { solveCommand } from './solve';

const HELP = `Four Gallons: pouring puzzles and the Tower of Hanoi.

Usage:
  four-gallons [serve] [--port N] [--host H]      serve the game, on loopback unless told
  four-gallons solve [PUZZLE] [--count | --json]  solve a puzzle or a link; with none, one a line from stdin
  four-gallons solve [PUZZLE] --states            give the position after each move too
  four-gallons check PUZZLE [FILE…] [--json | --csv]
                                                  judge the moves or positions in each file, a folder or stdin
  four-gallons --help | --version

Puzzles:
  3 5 4                                           two jugs and a goal, as in POJ 3414
  jugs=8,5,3 start=8,0,0 goal=A4,B4 tap=no        a goal is 4, A4,B4 or total8
  hanoi=5 pegs=4 start=ABCAB goal=D               each disc's peg, smallest first
  jugs=3,5 goal=4 moves=TB,BA                     solve from where these moves lead

Exit status: 0 all answered, 2 bad input, 3 too large to search, 1 any other failure.
For check, 0 means that every list solves the puzzle.
`;

const OPTIONS = {
  port: { type: 'string' },
  host: { type: 'string' },
  count: { type: 'boolean' },
  json: { type: 'boolean' },
  states: { type: 'boolean' },
  csv: { type: 'boolean' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
} as const;

const OPTIONS_OF: Readonly<Record<string, readonly string[]>> = {
  serve: ['port', 'host'],
  solve: ['count', 'json', 'states'],
  check: ['json', 'csv'],
};

const CLASHES = [
  ['count', 'json'],
  ['count', 'states'],
  ['json', 'csv'],
] as const;

function misuse(reason: string): number {
  complain(`${reason} See four-gallons --help.`);
  return EXIT.badInput;
}

async function run(args: string[]): Promise<number> {
  // Not strict, because the built-in messages speak of the parser and not of this command.
  const { values, positionals, tokens } = parseArgs({ args, options: OPTIONS, strict: false, tokens: true });
  if (values.help || values.version) {
    process.stdout.write(values.help ? HELP : `${version}\n`);
    return EXIT.answered;
  }
  const [command = 'serve', ...words] = positionals;
  if (!Object.hasOwn(OPTIONS_OF, command)) {
    const advice = /[\d=]/.test(command) ? ' To solve a puzzle, put “solve” before it.' : '';
    return misuse(`Unknown command ${quoted(command)}.${advice}`);
  }
  for (const token of tokens) {
    if (token.kind !== 'option') continue;
    if (!OPTIONS_OF[command].includes(token.name))
      return misuse(`Unknown option ${quoted(token.rawName)} for ${command}.`);
    if (command === 'serve' && !token.value) return misuse(`The option ${token.rawName} needs a value.`);
    if (command !== 'serve' && token.value !== undefined)
      return misuse(`The option ${token.rawName} takes no value.`);
  }

  if (command === 'serve') {
    if (words.length > 0) return misuse(`Unexpected argument ${quoted(words[0])}.`);
    return serve(values.port?.toString(), values.host?.toString());
  }
  const clash = CLASHES.find((pair) => pair.every((name) => values[name]));
  if (clash) return misuse(`Use either --${clash[0]} or --${clash[1]}, not both.`);
  if (command === 'check') {
    if (words.length === 0) return misuse('Give the puzzle first, as in check "jugs=3,5 goal=4" answer.txt.');
    return checkCommand(
      words[0],
      words.slice(1),
      (values.json && 'json') || (values.csv && 'csv') || 'table',
    );
  }
  return solveCommand(words.length > 0 ? words.join(' ') : undefined, {
    format: (values.json && 'json') || (values.count && 'count') || 'moves',
    hasStates: values.states === true,
  });
}

// A reader that leaves early, as `head` does, is no failure.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code === 'EPIPE') process.exit(EXIT.answered);
    if (stream === process.stdout) complain(`Cannot write the answer: ${error.message}`);
    process.exit(EXIT.failed);
  });
}

speakEnglish();
try {
  process.exitCode = await run(process.argv.slice(2));
} catch (error) {
  complain(error instanceof Error ? error.message : String(error));
  process.exitCode = EXIT.failed;
}
