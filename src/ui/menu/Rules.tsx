import { t } from '@lingui/core/macro';
import { Lightbulb, Star } from 'lucide-react';
import type { ReactNode } from 'react';
import { KINDS } from '../../kinds';
import { viewFor } from '../../kinds/views';
import { puzzleOf } from '../../notation/notation';
import { PuzzlePicture } from '../levels/PuzzlePicture';
import './menu.css';

export default function Rules(): ReactNode {
  const rules: readonly (readonly [ReactNode, string, string])[] = [
    ...KINDS.map((kind) => {
      const view = viewFor(kind.name);
      return [
        <PuzzlePicture key={kind.name} puzzle={puzzleOf(view.example)} />,
        kind.title(),
        view.rules(),
      ] as const;
    }),
    [
      <Star key="par" aria-hidden size={36} />,
      t`Par`,
      t`Par is the fewest moves that will do. Match it for three stars. A move that you undo does not count.`,
    ],
    [
      <Lightbulb key="help" aria-hidden size={36} />,
      t`Stuck?`,
      t`Hint shows the next move and why. Solve plays the rest. Neither costs a star.`,
    ],
  ];
  return rules.map(([picture, title, text]) => (
    <div key={title} className="rules">
      <div>{picture}</div>
      <div>
        <h3>{title}</h3>
        <p>{text}</p>
      </div>
    </div>
  ));
}
