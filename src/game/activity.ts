// What the player is doing, and all that follows from it. Other code asks the policy, never which activity this is.
import { levelWith } from '../levels/path';
import type { Setup } from '../notation/notation';
import { writeDare } from '../notation/options';
import { hasHelpedPupil } from './help';
import type { Progress } from './progress';
import { authorOf, currentPupil } from './pupils';

interface Policy {
  /** Where the board is saved. */
  readonly board: 'by-puzzle' | 'by-dare' | 'by-pupil' | 'in-address';
  /** When par and "No solution" are shown. Some levels keep theirs secret until they are won. */
  readonly par: 'always' | 'unless-secret' | 'after-win-or-help' | 'never';
  /** When Hint, Solve, Review and the lessons are offered. */
  readonly help: 'always' | 'after-win' | 'never';
  /** How the claim "I think it cannot be done" is handled. Where this is absent, the claim is not offered. */
  readonly claim?: 'judged' | 'judged-after-trying' | 'handed-in';
  readonly earns: readonly Reward[];
  /** The screen shows the puzzle's place among the levels, the player's best result, and links to other puzzles. */
  readonly showsPath: boolean;
  /** The work is a pupil's, so help counts from when they opened the assignment. */
  readonly hasPupil?: boolean;
  /** Its result has Share. */
  readonly offersShare?: boolean;
  /** Where Next leads. */
  readonly next?: 'path' | 'assignment';
  /** How a guest leaves: to their own board of this puzzle, to their assignment, or to what they last played. */
  readonly exit?: 'own-board' | 'own-work' | 'last-played';
  /** The puzzle may be swapped for a larger or a smaller one, on the board. */
  readonly offersSizes?: boolean;
  readonly offersMarks?: boolean;
  readonly opensInReview?: boolean;
}

/**
 * What a win earns:
 * - `result`: the puzzle's best result is updated.
 * - `day`: the daily counts for the streak.
 * - `first-day`: the same, but only if this board holds the player's first attempt at the daily.
 * - `verdict`: the win is compared with the dare.
 * - `answer`: it goes into the pupil's record, to be handed in.
 * - `message`: an embedded board tells the page around it.
 */
type Reward = 'result' | 'day' | 'first-day' | 'verdict' | 'answer' | 'message';

const ON_PATH = { help: 'always', showsPath: true, offersShare: true, next: 'path' } as const;
const ASSIGNED = {
  hasPupil: true,
  board: 'by-pupil',
  par: 'after-win-or-help',
  earns: ['answer'],
  showsPath: false,
} as const;
const GUEST = { board: 'in-address', help: 'always', earns: [], showsPath: false } as const;

const POLICIES = {
  own: { ...ON_PATH, board: 'by-puzzle', par: 'unless-secret', earns: ['result'], offersSizes: true },
  canItBeDone: { ...ON_PATH, board: 'by-puzzle', par: 'unless-secret', earns: ['result'], claim: 'judged' },
  daily: { ...ON_PATH, board: 'by-puzzle', par: 'always', earns: ['result', 'day'] },
  dare: { ...ON_PATH, board: 'by-dare', par: 'always', earns: ['result', 'verdict', 'first-day'] },
  assignment: { ...ASSIGNED, help: 'always', claim: 'handed-in', next: 'assignment' },
  test: { ...ASSIGNED, help: 'after-win', claim: 'handed-in', next: 'assignment' },
  /** One puzzle with `help=no`, and nothing to hand in. */
  exercise: { ...ASSIGNED, help: 'after-win', claim: 'judged-after-trying', offersShare: true, next: 'path' },
  guest: { ...GUEST, par: 'always', showsPath: true, next: 'path', exit: 'own-board' },
  guestInAssignment: {
    ...GUEST,
    hasPupil: true,
    par: 'after-win-or-help',
    next: 'assignment',
    exit: 'own-board',
  },
  guestInTest: { ...GUEST, hasPupil: true, par: 'after-win-or-help', help: 'after-win', exit: 'own-board' },
  handIn: {
    ...GUEST,
    par: 'always',
    next: 'assignment',
    exit: 'last-played',
    offersMarks: true,
    opensInReview: true,
  },
  ownHandIn: { ...GUEST, par: 'after-win-or-help', next: 'assignment', exit: 'own-work', offersMarks: true },
  ownTest: { ...GUEST, par: 'never', help: 'never', next: 'assignment', exit: 'own-work' },
} satisfies Record<string, Policy>;

export interface Activity extends Policy {
  /** The name of the board's save. A guest game has none. */
  readonly save?: string;
  /** The key in `Progress.pupils` of the pupil whose work this is. */
  readonly pupil?: string;
}

function policyOf({ puzzle, day, options, assignment }: Setup, isGuest: boolean): Policy {
  const isTest = options?.help === 'no';
  if (isGuest) return POLICIES[isTest ? 'guestInTest' : assignment ? 'guestInAssignment' : 'guest'];
  if (assignment) return POLICIES[isTest ? 'test' : 'assignment'];
  if (isTest) return POLICIES.exercise;
  if (options?.beat) return POLICIES.dare;
  if (day) return POLICIES.daily;
  return POLICIES[levelWith(puzzle.notation)?.mayBeImpossible ? 'canItBeDone' : 'own'];
}

function ofHandIn(setup: Setup, progress: Progress): Activity {
  const pupil = authorOf(setup, progress);
  if (!pupil) return POLICIES.handIn;
  // The author has already had help with this puzzle, so a review gives nothing away.
  // A teacher's own trial is such a case.
  if (hasHelpedPupil(progress, pupil, setup.puzzle.notation))
    return { ...POLICIES.handIn, par: 'after-win-or-help', exit: 'own-work', pupil };
  return { ...POLICIES[setup.options?.help === 'no' ? 'ownTest' : 'ownHandIn'], pupil };
}

export const saveName = (puzzle: string, owner?: string): string => (owner ? `${owner}/${puzzle}` : puzzle);

function ofBoard(setup: Setup, isGuest: boolean, progress: Progress): Activity {
  const policy = policyOf(setup, isGuest);
  const { puzzle, options } = setup;
  const pupil = policy.hasPupil ? currentPupil(setup, progress) : undefined;
  const dare = policy.board === 'by-dare' && options?.beat ? `beat=${writeDare(options.beat)}` : undefined;
  return { ...policy, pupil, save: isGuest ? undefined : saveName(puzzle.notation, pupil ?? dare) };
}

/** An embedded board reports a win to the page around it, and offers no way to other puzzles or to sharing. */
const embedded = (activity: Activity): Activity => ({
  ...activity,
  earns: activity.save ? [...activity.earns, 'message'] : [],
  showsPath: false,
  offersShare: false,
  offersSizes: false,
  next: activity.next === 'path' ? undefined : activity.next,
});

export function activityOf(setup: Setup, isGuest: boolean, progress: Progress): Activity {
  const activity = setup.assignment?.handIn ? ofHandIn(setup, progress) : ofBoard(setup, isGuest, progress);
  return setup.options?.embed === 'yes' ? embedded(activity) : activity;
}
