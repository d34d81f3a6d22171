import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Choice, SelectField, Switch } from '../../controls/fields';
import { LANGUAGE_NAMES, LANGUAGES } from '../../notation/options';
import { useGame, useGameState, useSession, useSettings } from '../../parts/useGame';
import { useUnit } from '../../parts/useUnit';
import { Transfer } from './Transfer';

function LanguageField(): ReactNode {
  const { changeSettings } = useGame();
  const language = useSettings((settings) => settings.language);
  const borrowed = useGameState((state) => state.borrowed.lang);
  return (
    <SelectField
      label={t`Language`}
      value={borrowed ? 'link' : language}
      onChange={(code) => changeSettings({ language: LANGUAGES.find((each) => each === code) ?? 'auto' })}
    >
      {/* An entry of its own, so that the same language can be chosen for good. */}
      {borrowed && (
        <option value="link">{t`${{ language: LANGUAGE_NAMES[borrowed] }}, from the link`}</option>
      )}
      <option value="auto">{t`Automatic`}</option>
      {LANGUAGES.map((each) => (
        <option key={each} value={each} lang={each}>
          {LANGUAGE_NAMES[each]}
        </option>
      ))}
    </SelectField>
  );
}

export default function Settings(): ReactNode {
  const { changeSettings } = useGame();
  const settings = useSettings((all) => all);
  const unit = useUnit(useSession(({ setup }) => setup.puzzle));
  return (
    <>
      <LanguageField />
      <Choice
        label={t`Theme`}
        value={settings.theme}
        options={[
          ['auto', t`Automatic`],
          ['light', t`Day`],
          ['dark', t`Night`],
        ]}
        onChange={(theme) => changeSettings({ theme })}
      />
      <Choice
        label={t`Animation speed`}
        value={settings.speed}
        options={[
          ['slow', t`Slow`],
          ['normal', t`Normal`],
          ['fast', t`Fast`],
          ['off', t({ message: 'Off', comment: 'An animation speed: no animation' })],
        ]}
        onChange={(speed) => changeSettings({ speed })}
      />
      <Choice
        label={t`Unit`}
        value={unit}
        options={[
          ['gallons', t`Gallons`],
          ['litres', t`Litres`],
        ]}
        onChange={(chosen) => changeSettings({ unit: chosen, unitChosen: true })}
      />
      <div>
        <Switch label={t`Sound`} isOn={settings.sound} onChange={(sound) => changeSettings({ sound })} />
        <Switch
          label={t`Clock, in timed puzzles`}
          isOn={settings.clock}
          onChange={(clock) => changeSettings({ clock })}
        />
        <Switch
          label={t`A nudge before each hint`}
          isOn={settings.nudge}
          onChange={(nudge) => changeSettings({ nudge })}
        />
      </div>
      <Transfer />
    </>
  );
}
