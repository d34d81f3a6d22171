import type { Day } from '../../core/calendar';
import type { Census } from '../../core/census';
import type { Difficulty } from '../../core/engine';
import type { GraphNode } from '../../core/graph';
import type { History } from '../../core/history';
import type { Position } from '../../core/puzzle';
import type { Fact, Result } from '../../core/result';
import type { Grade } from '../../core/review';
import type { Finding, Unsolved } from '../../core/solution';
import type { Pixels, Reading } from '../../kinds/screenshots';
import type { Attempts, CommonMistake } from '../../marking/mistake';
import type { Transcript } from '../../reader/reading';

/** What the worker can be asked. A puzzle travels as its notation. */
interface Jobs {
  solve: { input: { puzzle: string; from: Position }; output: Finding };
  lastWinnable: { input: { puzzle: string; positions: readonly Position[] }; output: number | undefined };
  review: { input: { puzzle: string; history: History }; output: Result<Grade[], Unsolved> };
  mistake: { input: { attempts: readonly Attempts[] }; output: CommonMistake | undefined };
  graph: { input: { puzzle: string }; output: GraphNode[] };
  census: { input: { puzzle: string }; output: Census };
  distanceFromStart: { input: { puzzle: string; to: Position }; output: bigint | undefined };
  plan: { input: { puzzle: string; from: Position }; output: Fact | undefined };
  /** Each history has only its first and last step. */
  read: { input: { puzzle: string; text: string }; output: Transcript };
  nearest: { input: { puzzle: string }; output: string | undefined };
  nearestByExtra: Jobs['nearest'];
  /** Nothing for a puzzle that is too large to be worth the wait. */
  pars: { input: { puzzles: readonly string[] }; output: (bigint | undefined)[] };
  /** It has no reading where the picture holds no level. */
  screenshot: { input: Pixels; output: { reading?: Reading } };
  daily: { input: { day: Day }; output: string };
  dayOfDaily: { input: { puzzle: string; latest: Day }; output: Day | undefined };
  surprise: { input: { kind: string; difficulty: Difficulty; seed: string }; output: string | undefined };
}

export type JobName = keyof Jobs;
export type Input<J extends JobName> = Jobs[J]['input'];
export type Output<J extends JobName> = Jobs[J]['output'];

export interface Request<J extends JobName = JobName> {
  readonly job: J;
  readonly input: Input<J>;
}

export type Reply<T> =
  | { readonly type: 'ready' }
  | { readonly type: 'progress'; readonly visited: number }
  | { readonly type: 'done'; readonly output: T };
