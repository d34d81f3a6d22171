// The report on one list, for the library and the command.
import { lastStep, withoutIdleMoves, type History } from '../core/history';
import type { Puzzle } from '../core/puzzle';
import { lengthOf, type Answer } from '../core/solution';
import { dialectFor } from '../kinds/dialects';
import { describeUnsolved } from '../kinds/text';
import { writeHash } from '../notation/notation';
import {
  describeAmbiguity,
  describeListProblem,
  describeGivingUp,
  describeMiscount,
  describeNaming,
} from '../reader/describe';
import { describeEnding } from '../reader/ending';
import { readTranscript } from '../reader/read';
import { verdictOf, type Reading, type Transcript } from '../reader/reading';
import type { Report } from './types';

const linkTo = (puzzle: Puzzle, played: History): string =>
  writeHash({ puzzle, history: withoutIdleMoves(played) });

function reportOnReading(puzzle: Puzzle, answer: Answer, transcript: Transcript, reading: Reading): Report {
  const { error, history } = reading;
  const verdict = verdictOf(puzzle, transcript, reading, answer);
  if (transcript.saysImpossible)
    return { verdict, reason: describeGivingUp(puzzle, answer), reading: describeNaming(puzzle, reading) };
  if (error && verdict === 'unreadable')
    return { verdict, line: error.line, reason: describeListProblem(puzzle, error) };

  const replay = { reading: describeNaming(puzzle, reading), link: linkTo(puzzle, history) };
  if (error) return { verdict, line: error.line, reason: describeListProblem(puzzle, error), ...replay };
  const reasons = [
    verdict === 'unsolved' || verdict === 'ambiguous' ? describeEnding(puzzle, history, undefined) : '',
    verdict === 'ambiguous' && answer.status === 'too-large' ? describeUnsolved(puzzle, answer) : '',
    describeMiscount(transcript, reading),
  ];
  return { verdict, count: lastStep(history).count, reason: reasons.filter(Boolean).join(' '), ...replay };
}

/** `answer` is the puzzle's from its start, found once for any number of lists. A field with nothing to say is left out. */
export function reportOn(puzzle: Puzzle, answer: Answer, text: string): Report {
  const transcript = readTranscript(puzzle, dialectFor(puzzle.kind), text);
  const { readings, skipped } = transcript;
  const par = lengthOf(answer);
  const { verdict, count, ...rest }: Report =
    readings.length > 1
      ? { verdict: 'ambiguous', reason: describeAmbiguity(puzzle, readings, par) }
      : reportOnReading(puzzle, answer, transcript, readings[0]);
  const status = answer.status === 'too-large' ? answer.status : undefined;
  const fields = Object.entries({ count, par, ...rest, skipped, status });
  return { verdict, ...Object.fromEntries(fields.filter(([, value]) => value || value === 0n)) };
}
