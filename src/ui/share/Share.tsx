import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { withMoves } from '../../game/store/address';
import { useSession } from '../../game/store/session';
import { ForClass } from './ForClass';
import { linkTo, MyResult } from './MyResult';
import { Offer } from './Offer';

export default function Share(): ReactNode {
  const session = useSession();
  const { setup, game } = session;
  const played = withMoves(setup, game);
  return (
    <>
      <MyResult session={session} />
      <Offer title={t`The puzzle`} action={t`Share the puzzle`} text={linkTo(setup)} />
      {game.attempt.cursor > 0 &&
        (played ? (
          <Offer
            title={t`The puzzle with my moves`}
            action={t`Share the puzzle with my moves`}
            text={linkTo(played)}
          />
        ) : (
          <p className="aside">{t`Your game has too many moves for a link.`}</p>
        ))}
      <ForClass setup={setup} />
    </>
  );
}
