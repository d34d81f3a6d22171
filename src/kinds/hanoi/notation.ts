import { plural, t } from '@lingui/core/macro';
import { errorsOf, readNumber, type BadNumber } from '../../core/fields';
import { letterOf, placeOf, type Fields, type Position, type Problem } from '../../core/puzzle';
import { fail, ok, type Result } from '../../core/result';
import { quoted } from '../../locales/format';
import { HanoiPuzzle, MOST_DISCS, MOST_DISCS_UNDER_RULE, RULES, type Rule } from './rules';

export type HanoiProblem = Problem &
  (
    | ({ readonly is: 'pegs' } & BadNumber)
    | ({ readonly is: 'discs'; readonly pegs: number; readonly rule: Rule } & BadNumber)
    | { readonly is: 'rule'; readonly text: string }
    | { readonly is: 'rule-needs-three-pegs'; readonly rule: Rule }
    | { readonly is: 'no-such-peg'; readonly text: string; readonly pegs: number }
    | { readonly is: 'layout-length'; readonly letters: number; readonly discs: number }
  );

function readRule(text: string, pegs: number): Result<Rule, HanoiProblem> {
  const rule = RULES.find((each) => each === text.toLowerCase());
  if (!rule) return fail({ is: 'rule', field: 'rule', text });
  return rule === 'free' || pegs === 3
    ? ok(rule)
    : fail({ is: 'rule-needs-three-pegs', field: 'rule', rule });
}

/** Without a number of discs, only the letters can be checked. */
function readLayout(
  field: string,
  text: string,
  pegs: number,
  discs?: number,
): Result<Position, HanoiProblem> {
  const letters = text.replace(/[\s,]/g, '').toUpperCase();
  const stray = new RegExp(`[^A-${letterOf(pegs - 1)}]`, 'u').exec(letters);
  if (stray) return fail({ is: 'no-such-peg', field, text: stray[0], pegs });
  if (discs && letters.length !== 1 && letters.length !== discs)
    return fail({ is: 'layout-length', field, letters: letters.length, discs });
  return ok(Array.from(letters.padEnd(discs ?? 0, letters), placeOf));
}

export function readHanoi(fields: Fields): Result<HanoiPuzzle, readonly HanoiProblem[]> {
  const pegCount = readNumber(fields.pegs ?? '3', 3, 4, { is: 'pegs', field: 'pegs' });
  if (!pegCount.ok) return fail([pegCount.error]);
  const pegs = pegCount.value;
  const ruling = readRule(fields.rule ?? 'free', pegs);
  const rule = ruling.ok ? ruling.value : 'free';
  const most = rule === 'free' ? MOST_DISCS[pegs] : MOST_DISCS_UNDER_RULE;
  const discCount = readNumber(fields.hanoi ?? '', 1, most, { is: 'discs', field: 'hanoi', pegs, rule });
  const discs = discCount.ok ? discCount.value : undefined;
  const start = readLayout('start', fields.start ?? 'A', pegs, discs);
  const goal = readLayout('goal', fields.goal ?? letterOf(pegs - 1), pegs, discs);
  return ruling.ok && discs && start.ok && goal.ok
    ? ok(new HanoiPuzzle(pegs, start.value, goal.value, rule))
    : fail(errorsOf<HanoiProblem>(ruling, discCount, start, goal));
}

export function describeHanoiProblem(problem: HanoiProblem): string {
  const text = 'text' in problem ? quoted(problem.text) : '';
  const isStart = problem.field === 'start';
  switch (problem.is) {
    case 'pegs':
      return problem.text
        ? t`The number of pegs must be a whole number from 3 to 4, not ${text}.`
        : t`The number of pegs is missing.`;
    case 'discs': {
      const { pegs, rule, most } = problem;
      if (!problem.text) return t`The number of discs on ${pegs} pegs is missing.`;
      return rule === 'free'
        ? t`The number of discs on ${pegs} pegs must be a whole number from 1 to ${most}, not ${text}.`
        : t`With rule=${rule}, the number of discs must be a whole number from 1 to ${most}, not ${text}.`;
    }
    case 'rule':
      return t`The rule must be “free”, “adjacent” or “cyclic”, not ${text}.`;
    case 'rule-needs-three-pegs':
      return t`With rule=${{ rule: problem.rule }}, there must be three pegs.`;
    case 'no-such-peg': {
      const last = letterOf(problem.pegs - 1);
      return isStart
        ? t`The start has ${text}, but the pegs are A to ${last}.`
        : t`The goal has ${text}, but the pegs are A to ${last}.`;
    }
    case 'layout-length': {
      const { letters, discs } = problem;
      return isStart
        ? t`The start has ${plural(letters, { one: '# letter', other: '# letters' })}, but needs a peg for each of the ${plural(discs, { one: '# disc', other: '# discs' })}, or one for a whole tower.`
        : t`The goal has ${plural(letters, { one: '# letter', other: '# letters' })}, but needs a peg for each of the ${plural(discs, { one: '# disc', other: '# discs' })}, or one for a whole tower.`;
    }
  }
}
