import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Switch } from '../../controls/fields';
import { viewFor } from '../../kinds/views';
import { useGame, useSession, useSettings } from '../../parts/useGame';
import styles from './Keys.module.css';

const shellKeys = (): (readonly [keys: string, action: string])[] => [
  ['Z', t`Undo`],
  ['Y', t`Redo`],
  ['R', t`Restart`],
  ['H', t`Hint`],
  ['P', t`Play the hint, or play and pause the replay`],
  ['S', t`Solve`],
  [t`Space`, t`Play and pause the replay`],
  ['←', t`Step back in the replay or the search, as does Page Up`],
  ['→', t`Step on in the replay or the search, as does Page Down`],
  [', .', t`In the recursion, step back or on by one call`],
  ['T', t`Take over from the replay`],
  ['V', t`Review a finished game`],
  ['N', t`Next level, after a win`],
  ['W', t`Warmer or colder`],
  ['M', t`Map`],
  ['L', t`Levels`],
  ['?', t`This list`],
  [t`Esc`, t`Put down, or close`],
];

export default function Keys(): ReactNode {
  const { changeSettings } = useGame();
  const kind = useSession(({ setup }) => setup.puzzle.kind);
  const isOn = useSettings((settings) => settings.shortcuts);
  return (
    <>
      <dl className={styles.keys}>
        {[...viewFor(kind).keys(), ...shellKeys()].map(([keys, action]) => (
          <div key={keys}>
            <dt>
              <kbd>{keys}</kbd>
            </dt>
            <dd>{action}</dd>
          </div>
        ))}
      </dl>
      <Switch
        label={t`Letter and digit keys`}
        isOn={isOn}
        onChange={(shortcuts) => changeSettings({ shortcuts })}
      />
    </>
  );
}
