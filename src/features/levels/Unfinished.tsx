import { t } from '@lingui/core/macro';
import { useState, type ReactNode } from 'react';
import { Button } from '../../controls/Button';
import type { SavedGame } from '../../game/storage/format';
import { numeral } from '../../locales/format';
import { PuzzlePicture } from '../../parts/PuzzlePicture';
import { useGame } from '../../parts/useGame';
import { describeProgress, useListedGame } from '../../parts/useListedGame';
import listStyles from '../../parts/gameList.module.css';

const SHOWN_AT_FIRST = 3;
/** There may be thousands, and each has a picture. */
const PAGE = 60;

function UnfinishedGame({ save, saved }: { readonly save: string; readonly saved: SavedGame }): ReactNode {
  const { visit } = useGame();
  const listed = useListedGame(save, saved);
  if (!listed) return null;
  const { name, setup, step } = listed;
  return (
    <li>
      <button type="button" onClick={() => void visit(setup)}>
        <span className={listStyles.picture}>
          <PuzzlePicture puzzle={setup.puzzle} position={step.position} />
        </span>
        <span>
          <span className="unseen">{t`Continue:`} </span>
          <b>{name}</b> <small>{describeProgress(listed)}</small>
        </span>
      </button>
    </li>
  );
}

export function Unfinished({
  games,
}: {
  readonly games: readonly (readonly [save: string, saved: SavedGame])[];
}): ReactNode {
  const [shown, setShown] = useState(SHOWN_AT_FIRST);
  if (games.length === 0) return null;
  const hidden = games.length - shown;
  const more =
    hidden > PAGE
      ? t`Show more of ${{ count: numeral(games.length) }}`
      : t`Show all ${{ count: numeral(games.length) }}`;
  return (
    <section data-testid="unfinished">
      <h3>{t`Unfinished`}</h3>
      <ul className={listStyles.list}>
        {games.slice(0, shown).map(([save, saved]) => (
          <UnfinishedGame key={save} save={save} saved={saved} />
        ))}
      </ul>
      {games.length > SHOWN_AT_FIRST && (
        <Button
          aria-expanded={hidden <= 0}
          onClick={() => setShown(hidden > 0 ? shown + PAGE : SHOWN_AT_FIRST)}
        >
          {hidden > 0 ? more : t`Show fewer`}
        </Button>
      )}
    </section>
  );
}
