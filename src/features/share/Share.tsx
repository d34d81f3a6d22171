import { t } from '@lingui/core/macro';
import { useMemo, useRef, useState, type ReactNode } from 'react';
import { Choice } from '../../controls/fields';
import { withMoves } from '../../game/links';
import { linkTo } from '../../parts/linkTo';
import { Offer } from '../../parts/Offer';
import { useSession } from '../../parts/useGame';
import { useUnit } from '../../parts/useUnit';
import { messageOf, toPassOn } from './message';
import { pngOf } from './png';
import { ResultCard } from './ResultCard';
import { useMyResult } from './useMyResult';

type Subject = 'result' | 'puzzle' | 'moves';

const canShareFiles = (): boolean =>
  navigator.canShare?.({ files: [new File([], 'result.png', { type: 'image/png' })] }) ?? false;

export default function Share(): ReactNode {
  const session = useSession((whole) => whole);
  const setup = useMemo(() => toPassOn(session.setup), [session.setup]);
  const result = useMyResult(session);
  const unit = useUnit(setup.puzzle);
  const card = useRef<SVGSVGElement>(null);
  const dareLink = linkTo(toPassOn(setup, result?.is === 'win' ? result.dare : undefined));
  const played = withMoves(setup, session.timeline);
  const offers: Record<Subject, { readonly name: string; readonly about: string; readonly text?: string }> = {
    result: {
      name: t`My result`,
      about: t`Dare a friend. It gives no move away.`,
      text: result && messageOf(setup, result, unit, dareLink),
    },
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
  const hasCard = choice === 'result' && result && canShareFiles();
  const picture = async (): Promise<File[]> =>
    card.current ? [await pngOf(card.current, 'four-gallons.png')] : [];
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
      {hasCard && <ResultCard ref={card} setup={setup} result={result} />}
      {text ? (
        <Offer
          title={name}
          about={about}
          text={text}
          isLink={choice !== 'result'}
          picture={hasCard ? picture : undefined}
        />
      ) : (
        <p className="aside">{about}</p>
      )}
    </>
  );
}
