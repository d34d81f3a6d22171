import { t } from '@lingui/core/macro';
import { Lightbulb, Star } from 'lucide-react';
import type { ReactNode } from 'react';
import { mayBeImpossibleRule } from '../../features/play/RuleCards';
import { KINDS } from '../../kinds';
import { viewFor } from '../../kinds/views';
import { puzzleOf } from '../../notation/notation';
import { PuzzlePicture } from '../../parts/PuzzlePicture';
import styles from './Rules.module.css';

interface Props {
  readonly title: string;
  readonly text: string;
  readonly children: ReactNode;
}

function Rule({ title, text, children }: Props): ReactNode {
  return (
    <div className={styles.rule}>
      <div>{children}</div>
      <div>
        <h3>{title}</h3>
        <p>{text}</p>
      </div>
    </div>
  );
}

export default function Rules(): ReactNode {
  const call = mayBeImpossibleRule();
  return (
    <>
      {KINDS.map((kind) => (
        <Rule key={kind.name} title={kind.title()} text={viewFor(kind.name).rules()}>
          <PuzzlePicture puzzle={puzzleOf(viewFor(kind.name).example)} />
        </Rule>
      ))}
      <Rule
        title={t`Par`}
        text={t`Par is the fewest moves that will do. Match it for three stars. A move that you undo does not count.`}
      >
        <Star aria-hidden size={36} />
      </Rule>
      <Rule
        title={t`Stuck?`}
        text={t`Hint shows the next move and why. Solve plays the rest. Neither costs a star.`}
      >
        <Lightbulb aria-hidden size={36} />
      </Rule>
      <h2>{t`Rules that some puzzles have`}</h2>
      {KINDS.flatMap(({ name }) => viewFor(name).specialRules?.() ?? []).map(({ title, text, example }) => (
        <Rule key={title} title={title} text={text}>
          <PuzzlePicture puzzle={puzzleOf(example)} />
        </Rule>
      ))}
      <Rule title={call.title} text={call.text}>
        <call.icon aria-hidden size={36} />
      </Rule>
    </>
  );
}
