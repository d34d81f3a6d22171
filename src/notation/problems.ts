import { t } from '@lingui/core/macro';
import { kindNamed, KINDS } from '../kinds';
import { textOf } from '../kinds/text';
import { listed, numeral, quoted } from '../locales/format';
import type { NotationProblem } from './notation';

export function describeProblem(problem: NotationProblem): string {
  const text = 'text' in problem ? quoted(problem.text) : '';
  const key = quoted(problem.field ?? '');
  const most = 'most' in problem ? numeral(problem.most) : '';
  const number = 'number' in problem ? numeral(problem.number) : '';
  switch (problem.is) {
    case 'of-kind':
      return kindNamed(problem.kind).describeProblem(problem.problem);
    case 'not-pairs':
      return t`Expected key=value pairs, as in jugs=3,5 goal=4, but found ${text}.`;
    case 'key-twice':
      return t`The key ${key} is given twice.`;
    case 'key-without-value':
      return t`The key ${text} is missing its “=” and value.`;
    case 'text-too-long':
      return t`A puzzle’s text may have at most ${most} characters.`;
    case 'nothing':
      return t`There is no puzzle here. Try 3 5 4, or jugs=3,5 goal=4.`;
    case 'link-without-puzzle':
      return t`This link has no puzzle: the part from “#” on is missing.`;
    case 'date-for-puzzle':
      return t`Expected a puzzle, not a date.`;
    case 'key-with-daily':
      return t`A daily puzzle is named by its date alone, without ${key}.`;
    case 'date':
      return t`A daily puzzle needs a date like 2026-12-25, not ${text}.`;
    case 'no-kind': {
      const kinds = listed(
        KINDS.map(({ name }) => `${name}=`),
        'disjunction',
      );
      return problem.stray
        ? t`The puzzle is missing: it needs ${kinds}, and the key ${{ key: quoted(problem.stray) }} is unknown.`
        : t`The puzzle is missing: it needs ${kinds}.`;
    }
    case 'two-kinds':
      return t`A puzzle has either ${{ kind: problem.kind }}= or ${{ rival: problem.field }}=, not both.`;
    case 'unknown-key':
      return t`The key ${key} is unknown here. The keys are ${{ keys: listed(problem.keys) }}.`;
    case 'time':
      return problem.text
        ? t`The time in seconds must be a whole number from 1 to ${most}, not ${text}.`
        : t`The time in seconds is missing.`;
    case 'rows':
      return t`rows lists how many tubes stand in each row, as in rows=7,7.`;
    case 'colours':
      return t`colours gives a letter and six hexadecimal digits for each colour, as in colours=Rd8342c,B2f35c8.`;
    case 'beat':
      return t`A dare is a number of moves, or moves and seconds, as in beat=6,48, not ${text}.`;
    case 'title-too-long':
      return t`A title may have at most ${most} characters.`;
    case 'step':
      return t`The step must be a whole number from 0 to ${most}, not ${text}.`;
    case 'option-value':
      return t`The key ${key} must be ${{ choices: listed(problem.choices.map(quoted), 'disjunction') }}, not ${text}.`;
    case 'set-size':
      return t`An assignment may have at most ${most} puzzles.`;
    case 'set-place':
      return t`The key “at” must be a puzzle’s number, from 1 to ${most}.`;
    case 'in-set':
      return t`Puzzle ${number} of the assignment cannot be read. ${{ reason: describeProblem(problem.problem) }}`;
    case 'set-for-puzzle':
      return t`Expected one puzzle, not an assignment.`;
    case 'name-too-long':
      return t`A name may have at most ${most} characters.`;
    case 'no-name':
      return t`This hand-in has no name in it.`;
    case 'cut-short':
      return t`This link was cut short or changed on its way. The pupil needs to hand in again.`;
    case 'extra-answers':
      return t`This hand-in has more answers than its assignment has puzzles.`;
    case 'answer-form':
      return t`The answer to puzzle ${number} has ${text} where a move should be.`;
    case 'too-many-moves':
      return t`There may be at most ${most} moves.`;
    case 'move-form':
      return t`Move ${number} needs two letters, from and to, but is ${text}.`;
    case 'move-refused':
      return t`Move ${number}, ${{ move: problem.move }}, cannot be played. ${{ reason: textOf(problem.puzzle).refusal(problem.refusal) }}`;
  }
}
