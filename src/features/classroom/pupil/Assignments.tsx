import { t } from '@lingui/core/macro';
import { useState, type ReactNode } from 'react';
import { visit } from '../../../game/store/address';
import { nextOpenPuzzle } from '../../../game/store/assignment';
import { assignedGames } from '../../../game/store/saves/games';
import { readNotation, type Setup } from '../../../notation/notation';
import { PuzzlePicture } from '../../../parts/PuzzlePicture';
import listStyles from '../../../parts/gameList.module.css';

const MOST_SHOWN = 3;

/** The next puzzle of each assignment that has been begun and not finished, the latest first. */
function openAssignments(): Setup[] {
  const games = assignedGames().toSorted((a, b) => b.playedAt - a.playedAt);
  const links = new Map(games.map(({ assignment, link }) => [assignment, readNotation(link ?? '')]));
  return [...links.values()].flatMap((link) => {
    const setup = link.ok && link.value.puzzle ? link.value : undefined;
    return (setup?.assignment && nextOpenPuzzle(setup, setup.assignment, 0)) ?? [];
  });
}

export function Assignments(): ReactNode {
  const [setups] = useState(() => openAssignments().slice(0, MOST_SHOWN));
  if (setups.length === 0) return null;
  return (
    <section>
      <h3>{t`Assignments`}</h3>
      <ul className={listStyles.list}>
        {setups.map((setup, index) => (
          <li key={index}>
            <button type="button" onClick={() => void visit(setup)}>
              <span className={listStyles.picture}>
                <PuzzlePicture puzzle={setup.puzzle} />
              </span>
              <span>
                <span className="unseen">{t`Continue:`} </span>
                <b>{setup.options?.title ?? t`Assignment`}</b>{' '}
                <small>{t`${{ number: (setup.assignment?.index ?? 0) + 1 }} of ${{ puzzles: setup.assignment?.puzzles.length ?? 1 }}`}</small>
              </span>
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
