import { linkTo } from '../../parts/linkTo';
import { withMoves } from '../../game/links';
import { useSession } from '../../parts/useGame';
import { t } from '@lingui/core/macro';
import { useMemo, useState, type ReactNode } from 'react';
import { Choice } from '../../controls/fields';
import { Offer } from '../../parts/Offer';
import { toPassOn, useMyResult } from './useMyResult';

type Subject = 'result' | 'puzzle' | 'moves';

export default function Share(): ReactNode {
  const session = useSession((whole) => whole);
  const setup = useMemo(() => toPassOn(session.setup), [session.setup]);
  const result = useMyResult(session);
  const played = withMoves(setup, session.timeline);
  const offers: Record<Subject, { readonly name: string; readonly about: string; readonly text?: string }> = {
    result: { name: t`My result`, about: t`Dare a friend. It gives no move away.`, text: result },
    puzzle: { name: t`The puzzle`, about: t`A link to this puzzle, from its start.`, text: linkTo(setup) },
    moves: {
      name: t`With my moves`,
      about: played ? t`A link that shows every move you made.` : t`Your game has too many moves for a link.`,
      text: played && linkTo(played),
    },
  };
  const choices: Subject[] = [
    ...(result ? (['result'] as const) : []),
    'puzzle',
    ...(session.timeline.cursor > 0 ? (['moves'] as const) : []),
  ];
  const [chosen, setChosen] = useState<Subject>();
  const choice = chosen ?? choices[0];
  const { name, about, text } = offers[choice];
  return (
    <>
      {choices.length > 1 && (
        <Choice
          label={t`What to share`}
          value={choice}
          options={choices.map((each) => [each, offers[each].name])}
          onChange={setChosen}
        />
      )}
      {text ? (
        <Offer title={name} about={about} text={text} isLink={choice !== 'result'} />
      ) : (
        <p className="aside">{about}</p>
      )}
    </>
  );
}
