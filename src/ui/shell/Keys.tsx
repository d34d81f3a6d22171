import type { ReactNode } from 'react';
import { Switch } from '../../controls/fields';
import { viewFor } from '../../puzzles/views';
import { useSession } from '../../store/session';
import { changeSettings, useSettings } from '../../store/settings';
import { SHORTCUTS } from './shortcuts';

export default function Keys(): ReactNode {
  const kind = useSession(({ setup }) => setup.puzzle.kind);
  const isOn = useSettings((settings) => settings.shortcuts);
  const rows = [
    ...viewFor(kind).keys,
    ...SHORTCUTS.map(({ key, shown, name }) => [shown ?? key.toUpperCase(), name]),
  ];
  return (
    <>
      <dl className="keys">
        {rows.map(([keys, action]) => (
          <div key={keys}>
            <dt>
              <kbd>{keys}</kbd>
            </dt>
            <dd>{action}</dd>
          </div>
        ))}
      </dl>
      <Switch
        label="Letter and digit keys"
        isOn={isOn}
        onChange={(shortcuts) => changeSettings({ shortcuts })}
      />
    </>
  );
}
