// What the lesson is to show: which search, which cost, and which example.

import { t } from '@lingui/core/macro';
import { ChevronDown, ChevronUp } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button } from '../../../controls/Button';
import { Choice } from '../../../controls/fields';
import type { Puzzle } from '../../../core/puzzle';
import { METHODS, type Method } from '../../../core/searchMethods';
import type { Cost } from '../../../core/trace';
import type { Game } from '../../../game/createGame';
import { kindOf } from '../../../kinds';
import { puzzleOf } from '../../../notation/notation';
import { useTask } from '../../../parts/solver/useTask';
import { useGame } from '../../../parts/useGame';
import { EXAMPLES, type Example } from './examples';
import { nameOfMethod } from './explanations';
import { chooseSearch } from './stepping';
import type { Traces } from './traces';
import styles from './search.module.css';

export function Methods({ chosen }: { readonly chosen: Method }): ReactNode {
  const game = useGame();
  return (
    <fieldset className={styles.methods} aria-label={t`Way to search`}>
      {METHODS.map((method) => (
        <Button
          key={method}
          aria-pressed={method === chosen}
          onClick={() => chooseSearch(game, { method, step: 0 })}
        >
          {nameOfMethod(method)}
        </Button>
      ))}
    </fieldset>
  );
}

function openExample(game: Game, { notation, method, cost }: Example): void {
  const { lang, unit } = game.getState().session.setup.options ?? {};
  void game.visit({
    puzzle: puzzleOf(notation),
    options: { view: 'search', search: method, cost, lang, unit },
  });
}

export function CostAndExamples({
  puzzle,
  cost,
}: {
  readonly puzzle: Puzzle;
  readonly cost: Cost;
}): ReactNode {
  const game = useGame();
  const [isOpen, setIsOpen] = useState(false);
  // An embedded board stays on its puzzle.
  const canLeave = !game.isEmbedded;
  return (
    <>
      <div className={styles.options}>
        {kindOf(puzzle).water ? (
          <Choice<Cost>
            className={styles.cost}
            label={t`Cost`}
            value={cost}
            options={[
              ['moves', t`Moves`],
              ['poured', t`Water moved`],
            ]}
            onChange={(chosen) => chooseSearch(game, { cost: chosen, step: 0 })}
          />
        ) : (
          cost === 'poured' && (
            <p className="aside">{t`Only jugs count the water moved. Here each move costs 1.`}</p>
          )
        )}
        {canLeave && (
          <Button
            icon={isOpen ? ChevronUp : ChevronDown}
            aria-expanded={isOpen}
            onClick={() => setIsOpen(!isOpen)}
          >{t`Examples`}</Button>
        )}
      </div>
      {isOpen && (
        <fieldset className={styles.examples} aria-label={t`Examples`}>
          {EXAMPLES.map((example) => (
            <Button
              key={example.notation}
              onClick={({ currentTarget }) => {
                currentTarget.closest('[data-part=panel-body]')?.scrollTo(0, 0);
                setIsOpen(false);
                openExample(game, example);
              }}
            >
              {example.title()}
            </Button>
          ))}
        </fieldset>
      )}
    </>
  );
}

/** What an example shows, in the figures that the searches have just found. */
export function Point({
  example,
  traces,
}: {
  readonly example: Example;
  readonly traces: Traces;
}): ReactNode {
  const own = useTask(traces[example.method]).value;
  const rival = useTask(traces[example.rival]).value;
  return (
    <p className={styles.point} role="note">
      <b>{example.title()}</b> {own && rival && example.point(own, rival)}
    </p>
  );
}
