import type { ReactNode } from 'react';
import type { WhyProps } from '../../../../controls/board/view';
import type { JugPuzzle } from '../../rules';
import { Billiards } from './Billiards';
import { Blocks } from './Blocks';
import { ideaOf } from './idea';
import { Triangle } from './Triangle';

export default function Why(props: WhyProps<JugPuzzle>): ReactNode {
  const idea = ideaOf(props.puzzle);
  if (idea === 'blocks') return <Blocks {...props} />;
  return idea === 'triangle' ? <Triangle {...props} /> : <Billiards {...props} />;
}
