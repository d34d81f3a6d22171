// An assignment's options, and all that it gives: a link, a QR code, a frame and a worksheet.

import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Choice, SelectField, Switch, TextField } from '../../../controls/fields';
import type { Puzzle } from '../../../core/puzzle';
import type { Draft } from '../../../game/storage/format';
import { hasMap, hasRecursion, kindOf } from '../../../kinds';
import { setupAt } from '../../../notation/assignment';
import { LANGUAGE_NAMES, LANGUAGES, readOptions, type LinkOptions } from '../../../notation/options';
import { describeProblem } from '../../../notation/problems';
import { linkTo } from '../../../parts/linkTo';
import { Offer } from '../../../parts/Offer';
import { useGame } from '../../../parts/useGame';
import { PrintSheets } from '../worksheet/PrintSheets';
import type { Exercises } from '../worksheet/useExercises';
import { changeDraft } from './draft';
import { QrCode } from './QrCode';
import classroomStyles from '../classroom.module.css';

const asAttribute = (text: string): string => text.replace(/[&"<>]/g, (mark) => `&#${mark.charCodeAt(0)};`);

const frameOf = (source: string, title: string): string =>
  `<iframe src="${source}" title="${asAttribute(title || t`Four Gallons`)}" width="560" height="400" style="border: 0; max-width: 100%"></iframe>`;

/** Names that mean "this computer" on every computer. */
const LOOPBACK = /^(?:(?:.+\.)?localhost|127(?:\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

function OnlyHere(): ReactNode {
  return (
    <div className={classroomStyles.warning} role="note">
      <b>{t`This link works only on this computer.`}</b>
      <p>{t`Pupils cannot open ${{ host: location.hostname }}, so there is no QR code. For the room, run this command in the game’s folder, and open the address that it prints:`}</p>
      <code>npx four-gallons serve --host 0.0.0.0</code>
      <p>{t`For homework, put the game on a web host. At the new address, paste this link to bring the assignment along.`}</p>
    </div>
  );
}

const viewsOf = (
  puzzle: Puzzle,
  hasHelp: boolean,
): (readonly [NonNullable<Draft['view']> | 'none', string])[] => [
  ['none', t`Nothing`],
  ...(hasMap(puzzle) ? [['map', t`Map`] as const] : []),
  ...(hasHelp ? [['search', t`Search`] as const] : []),
  ...(hasHelp && hasRecursion(puzzle) ? [['recursion', t`Recursion`] as const] : []),
];

export function ClassLink({
  draft,
  worksheet,
}: {
  readonly draft: Draft;
  readonly worksheet: Exercises;
}): ReactNode {
  const game = useGame();
  const { exercises } = worksheet;
  const { hasHelp, lang } = draft;
  const puzzles = exercises.map(({ setup }) => setup);
  const title = draft.title.trim();
  const read = readOptions({ title });
  const hasUnit = puzzles.length === 0 || puzzles.some(({ puzzle }) => kindOf(puzzle).hasUnit);
  const alone = puzzles.length === 1 && !draft.isHandedIn ? puzzles[0] : undefined;
  const views = alone ? viewsOf(alone.puzzle, hasHelp) : [];
  const view = views.some(([name]) => name === draft.view) ? draft.view : undefined;
  const options: LinkOptions = {
    title,
    help: hasHelp ? undefined : 'no',
    unit: hasUnit ? draft.unit : undefined,
    lang,
    view,
  };
  const isLoopback = LOOPBACK.test(location.hostname);
  const link =
    read.ok &&
    puzzles.length > 0 &&
    linkTo(alone ? { ...alone, options } : setupAt({ puzzles, index: 0 }, 0, options));
  return (
    <section>
      <div className={classroomStyles.heading}>
        <h3>{t`For the pupils`}</h3>
      </div>
      <TextField
        label={t`Title`}
        value={draft.title}
        problem={read.ok ? undefined : describeProblem(read.error)}
        onChange={(text) => changeDraft(game, { title: text })}
      />
      <SelectField
        label={t`Language`}
        value={lang ?? ''}
        onChange={(code) => changeDraft(game, { lang: LANGUAGES.find((each) => each === code) })}
      >
        <option value="">{t`Their own`}</option>
        {LANGUAGES.map((each) => (
          <option key={each} value={each} lang={each}>
            {LANGUAGE_NAMES[each]}
          </option>
        ))}
      </SelectField>
      {hasUnit && (
        <Choice
          label={t`Unit`}
          value={draft.unit ?? 'own'}
          options={[
            ['own', t`Their own`],
            ['gallons', t`Gallons`],
            ['litres', t`Litres`],
          ]}
          onChange={(unit) => changeDraft(game, { unit: unit === 'own' ? undefined : unit })}
        />
      )}
      <Switch
        label={t`Hints, Solve and par before a win`}
        isOn={hasHelp}
        onChange={(isOn) => changeDraft(game, { hasHelp: isOn })}
      />
      {hasHelp && alone && exercises.some(({ answer }) => answer?.status === 'impossible') && (
        <p className="aside">{t`With this on, pupils are told which puzzles have no solution.`}</p>
      )}
      {!alone && puzzles.some(({ seconds }) => seconds) && (
        <p className="aside">{t`The marks count moves, and never time. They say where a clock ran out.`}</p>
      )}
      {puzzles.length === 1 && (
        <Switch
          label={t`Pupils hand in their work`}
          isOn={draft.isHandedIn}
          onChange={(isHandedIn) => changeDraft(game, { isHandedIn })}
        />
      )}
      {puzzles.length === 1 && !alone && (
        <p className="aside">{t`Switch this off for a plain link, which can open a panel or be embedded in a web page.`}</p>
      )}
      {views.length > 1 && (
        <Choice
          label={t`Open beside the board`}
          value={view ?? 'none'}
          options={views}
          onChange={(name) => changeDraft(game, { view: name === 'none' ? undefined : name })}
        />
      )}
      {link && (
        <>
          {isLoopback && <OnlyHere />}
          <Offer title={t`The class’s link`} text={link} />
          {!isLoopback && <QrCode text={link} />}
          {alone && (
            <Offer
              title={t`For a web page`}
              text={frameOf(linkTo({ ...alone, options: { ...options, embed: 'yes' } }), title)}
              isLink={false}
            />
          )}
          <div className={classroomStyles.heading}>
            <h3>{t`Worksheet`}</h3>
          </div>
          <PrintSheets title={title || t`Worksheet`} {...worksheet} />
        </>
      )}
    </section>
  );
}
