import { t } from '@lingui/core/macro';
import { UserRoundPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../../controls/Button';
import { classmatesOf } from '../../../game/pupils';
import { useGame, useProgress, useSession } from '../../../parts/useGame';

/** For a computer that a class shares. The work so far stays, under the name that it was handed in with. */
export function NextPupil({ look }: { readonly look?: 'quiet' }): ReactNode {
  const { classroom } = useGame();
  return (
    <Button
      look={look}
      icon={UserRoundPlus}
      onClick={() => void classroom.changePupil()}
    >{t`Next pupil`}</Button>
  );
}

export function EarlierPupils(): ReactNode {
  const { classroom } = useGame();
  const key = useSession(({ activity }) => activity.pupil ?? '');
  const progress = useProgress((all) => all);
  const others = classmatesOf(key, progress).filter(
    ([each, { name, answers }]) => each !== key && (name || Object.keys(answers).length > 0),
  );
  if (others.length === 0) return null;
  return (
    <section>
      <p className="aside">{t`Others have worked on this computer. Go back to the work of:`}</p>
      <div className="buttons">
        {others.map(([each, { name }]) => (
          <Button key={each} onClick={() => void classroom.changePupil(each)}>
            <bdi>{name?.trim() || t`No name yet`}</bdi>
          </Button>
        ))}
      </div>
    </section>
  );
}
