// From a link, or from none, to the puzzle that it opens.
import { localDay } from '../core/calendar';
import { hasLeap, MOST_IMPORTED_MOVES, withoutIdleMoves } from '../core/history';
import { LEVELS, setupOf } from '../levels/path';
import { readNotation, setupOfDaily, type Link, type Setup } from '../notation/notation';
import { activityOf } from './activity';
import type { Clock } from './platform';
import { dailyName } from './progress';
import type { Solver } from './solver/solver';
import { isUnderWay } from './storage/games';
import type { Store } from './store';
import { playedHistory, type Timeline } from './timeline';

/** The puzzle with the moves that have been played, where a link can hold them. */
export function withMoves(setup: Setup, timeline: Timeline): Setup | undefined {
  const history = withoutIdleMoves(playedHistory(timeline));
  return hasLeap(history) || history.length > MOST_IMPORTED_MOVES + 1 ? undefined : { ...setup, history };
}

export class Links {
  /** Counts requests, so that a slow daily cannot land on top of a later puzzle. */
  private latestRequest = 0;

  constructor(
    private readonly store: Store,
    private readonly solver: Solver,
    private readonly clock: Clock,
  ) {}

  /**
   * Asks the worker for a daily link's puzzle.
   * Returns nothing if a later request has come, or, with a notice, if it fails.
   */
  async find(link: Link): Promise<Setup | undefined> {
    const request = ++this.latestRequest;
    if (link.puzzle) return link;
    const notation = await this.solver.ask('daily', { day: link.day });
    if (request !== this.latestRequest) return undefined;
    const setup = notation ? setupOfDaily(link, notation) : undefined;
    this.store.dismissNotice('solver');
    if (setup?.ok) return setup.value;
    this.store.showNotice(setup ? { is: 'link', problem: setup.error } : { is: 'solver' });
    return undefined;
  }

  /** The puzzle that was last opened or played, with its link's options. */
  last(): Link {
    const { last } = this.store.saves;
    const saved = last.get();
    const link = saved && readNotation(saved.link);
    if (link && !link.ok) last.setAside('');
    return link?.ok ? link.value : setupOf(LEVELS[0]);
  }

  /** What a visit without a link opens: what was left, or today's daily after another day's has been won. */
  async findForReturn(): Promise<Setup | undefined> {
    const { saves } = this.store;
    const setup = await this.find(this.last());
    const today = localDay(new Date(this.clock.now()));
    if (!setup?.day || setup.day === today || !saves.results.get(dailyName(setup.day))) return setup;
    const { save = '', earns } = activityOf(setup, false, saves.progress());
    const saved = saves.games.get(save);
    return !earns.includes('result') || (saved && isUnderWay(saved)) ? setup : this.find({ day: today });
  }
}
