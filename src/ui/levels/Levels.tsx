import { i18n } from '@lingui/core';
import { t } from '@lingui/core/macro';
import { ArrowRight } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { Button } from '../../controls/Button';
import { prefersReducedMotion } from '../../controls/motion';
import type { Level } from '../../core/level';
import { useResults } from '../../game/store/results';
import { allGames, isUnderWay, lastPlayed } from '../../game/store/saves/games';
import { useSession } from '../../game/store/session';
import { kindNamed, KINDS } from '../../kinds';
import { ALL_CHAPTERS, LEVELS, nextLevel, setupOf } from '../../levels/path';
import { Daily } from '../daily/Daily';
import { LevelCard, playLevel } from './LevelCard';
import { PuzzlePicture } from './PuzzlePicture';
import { Unfinished } from './Unfinished';
import './levels.css';

const ofKind = (levels: readonly Level[], kind: string | undefined): Level[] =>
  levels.filter((level) => !kind || setupOf(level).puzzle.kind === kind);

interface KindProps {
  readonly kind: string;
  readonly isChosen: boolean;
  readonly onClick: () => void;
}

function KindTile({ kind, isChosen, onClick }: KindProps): ReactNode {
  const levels = ofKind(LEVELS, kind);
  const won = useResults((results) => levels.filter(({ notation }) => results.has(notation)).length);
  return (
    <button type="button" className="kind" aria-pressed={isChosen} onClick={onClick}>
      <span>
        <PuzzlePicture puzzle={setupOf(levels[0]).puzzle} />
      </span>
      <b>{kindNamed(kind).title()}</b> <small>{t`${won} of ${{ levels: levels.length }} won`}</small>
    </button>
  );
}

function UpNext({ level }: { readonly level?: Level }): ReactNode {
  return (
    <section className="feature">
      <h3>{level ? t`Up next: ${{ name: i18n._(level.name) }}` : t`Every level is won`}</h3>
      <p className="aside">{level ? i18n._(level.flavour) : t`There may be stars still to collect.`}</p>
      {level && (
        <div className="buttons">
          <Button look="primary" onClick={() => void playLevel(level)}>
            <span>{t`Play this level`}</span> <ArrowRight aria-hidden size={18} strokeWidth={2.5} />
          </Button>
        </div>
      )}
    </section>
  );
}

export default function Levels(): ReactNode {
  const results = useResults();
  const current = useSession(({ setup }) => setup.puzzle.notation);
  const [kind, setKind] = useState<string>();
  const [unfinished] = useState(() =>
    allGames()
      .filter(isUnderWay)
      .toSorted((a, b) => lastPlayed(b) - lastPlayed(a)),
  );
  const list = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (kind)
      list.current?.scrollIntoView({
        block: 'start',
        behavior: prefersReducedMotion() ? 'instant' : 'smooth',
      });
  }, [kind]);
  const isWon = (notation: string): boolean => results.has(notation);
  const next =
    LEVELS.find(({ notation }) => notation === current && !isWon(notation)) ?? nextLevel(current, isWon);

  return (
    <>
      <div className="features">
        <Daily />
        <div className="kinds">
          {KINDS.map(({ name }) => (
            <KindTile
              key={name}
              kind={name}
              isChosen={name === kind}
              onClick={() => setKind(name === kind ? undefined : name)}
            />
          ))}
        </div>
      </div>
      <Unfinished games={unfinished} />
      <UpNext level={next} />
      <div ref={list} className="chapters">
        {ALL_CHAPTERS.map(({ title, idea, levels }) => {
          const shown = ofKind(levels, kind);
          return (
            shown.length > 0 && (
              <section key={title.id} className="chapter">
                <h3>{i18n._(title)}</h3>
                <p className="aside">{i18n._(idea)}</p>
                <ul>
                  {shown.map((level) => (
                    <li key={level.notation}>
                      <LevelCard
                        level={level}
                        isNext={level === next}
                        isInProgress={unfinished.some(({ puzzle }) => puzzle === level.notation)}
                      />
                    </li>
                  ))}
                </ul>
              </section>
            )
          );
        })}
      </div>
    </>
  );
}
