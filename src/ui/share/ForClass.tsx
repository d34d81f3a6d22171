import { t } from '@lingui/core/macro';
import { useState, type ReactNode } from 'react';
import { Choice, Switch, TextField } from '../../controls/fields';
import { hasMap, hasRecursion, kindOf } from '../../kinds';
import type { Setup } from '../../notation/notation';
import { readOptions, type LinkOptions } from '../../notation/options';
import { describeProblem } from '../../notation/problems';
import { linkTo } from './useMyResult';
import { Offer } from './Offer';
import { QrCode } from './QrCode';

const asAttribute = (text: string): string => text.replace(/[&"<>]/g, (mark) => `&#${mark.charCodeAt(0)};`);

function Assignment({ setup }: { readonly setup: Setup }): ReactNode {
  const { puzzle } = setup;
  const [options, setOptions] = useState<LinkOptions>(setup.options ?? {});
  const set = (change: LinkOptions): void => setOptions({ ...options, ...change });
  const title = options.title?.trim();
  const read = readOptions({ title });
  const hasHelp = options.help !== 'no';
  const views = [
    ['none', t`Nothing`],
    ...(hasMap(puzzle) ? [['map', t`Map`] as const] : []),
    ...(hasHelp ? [['search', t`Search`] as const] : []),
    ...(hasHelp && hasRecursion(puzzle) ? [['recursion', t`Recursion`] as const] : []),
  ] as const;
  const [chosenView] = views.find(([name]) => name === options.view) ?? views[0];
  const chosen: LinkOptions = { ...options, title, view: chosenView === 'none' ? undefined : chosenView };
  const link = linkTo({ ...setup, options: chosen });
  const source = linkTo({ ...setup, options: { ...chosen, embed: 'yes' } });
  const frame = `<iframe src="${source}" title="${asAttribute(title || t`Four Gallons`)}" width="560" height="400" style="border: 0; max-width: 100%"></iframe>`;
  return (
    <div className="assignment">
      <TextField
        label={t`Title`}
        value={options.title ?? ''}
        problem={read.ok ? undefined : describeProblem(read.fault)}
        onChange={(text) => set({ title: text })}
      />
      {kindOf(puzzle).hasUnit && (
        <Choice
          label={t`Unit`}
          value={options.unit ?? 'own'}
          options={[
            ['own', t`Their own`],
            ['gallons', t`Gallons`],
            ['litres', t`Litres`],
          ]}
          onChange={(unit) => set({ unit: unit === 'own' ? undefined : unit })}
        />
      )}
      <Switch
        label={t`Hints, Solve and par before a win`}
        isOn={hasHelp}
        onChange={(isOn) => set({ help: isOn ? undefined : 'no' })}
      />
      {views.length > 1 && (
        <Choice
          label={t`Open beside the board`}
          value={chosenView}
          options={views}
          onChange={(view) => set({ view: view === 'none' ? undefined : view })}
        />
      )}
      {read.ok && (
        <>
          <Offer title={t`The class’s link`} text={link} />
          <QrCode text={link} />
          <Offer title={t`For a web page`} text={frame} isLink={false} />
        </>
      )}
    </div>
  );
}

export function ForClass({ setup }: { readonly setup: Setup }): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <details className="for-class" onToggle={({ currentTarget }) => setIsOpen(currentTarget.open)}>
      <summary>{t`For a class`}</summary>
      {isOpen && <Assignment setup={setup} />}
    </details>
  );
}
