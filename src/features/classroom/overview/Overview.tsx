// The teachers' page: how work is set, handed in and marked, with a way into each, and the lessons.
import { t } from '@lingui/core/macro';
import { Layers, Link, ListChecks, Network, Printer, School, Send, Waypoints } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../../controls/Button';
import type { DialogName } from '../../../game/session/session';
import { puzzleOf } from '../../../notation/notation';
import type { LinkOptions } from '../../../notation/options';
import { useGame } from '../../../parts/useGame';
import styles from './Overview.module.css';

/** These are not levels, so a lesson gives no level's solution away. */
const JUGS = 'jugs=4,9 goal=3';
const TOWER = 'hanoi=5';

export default function Overview(): ReactNode {
  const { dispatch, visit } = useGame();
  const open = (dialog: DialogName): void => dispatch({ is: 'open-dialog', dialog });
  const teach = (view: LinkOptions['view'], notation: string): void =>
    void visit({ puzzle: puzzleOf(notation), options: { view } });
  return (
    <>
      <ol className={styles.steps}>
        <li>
          <Link aria-hidden />
          <h2>{t`1. You set the work`}</h2>
          <p>{t`Pick some puzzles, and give the class one link.`}</p>
          <div className="buttons">
            <Button look="primary" icon={School} onClick={() => open('class')}>{t`For a class`}</Button>
            <Button icon={Printer} label={t`Worksheet`} onClick={() => open('worksheet')} />
          </div>
        </li>
        <li>
          <Send aria-hidden />
          <h2>{t`2. Pupils hand it in`}</h2>
          <p>{t`They play on any device, with no account, and each sends you a link back.`}</p>
        </li>
        <li>
          <ListChecks aria-hidden />
          <h2>{t`3. The game marks it`}</h2>
          <p>{t`Paste their messages, and get a table of marks.`}</p>
          <div className="buttons">
            <Button onClick={() => open('mark')}>{t`Mark`}</Button>
          </div>
        </li>
      </ol>
      <div className={styles.lessons}>
        <h2>{t`Lessons for the projector`}</h2>
        <div className="buttons">
          <Button icon={Waypoints} onClick={() => teach('map', JUGS)}>{t`Map`}</Button>
          <Button icon={Network} onClick={() => teach('search', JUGS)}>{t`Search`}</Button>
          <Button icon={Layers} onClick={() => teach('recursion', TOWER)}>{t`Recursion`}</Button>
        </div>
      </div>
    </>
  );
}
