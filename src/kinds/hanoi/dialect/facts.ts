// What the reader may have to say about a list of Hanoi moves.
import { t } from '@lingui/core/macro';
import { numeral, quoted } from '../../../locales/format';
import type { PlaceFact } from '../../../reader/dialect';
import { isLetter } from '../../../reader/names';
import type { Note } from '../../../reader/reading';

type HanoiFact =
  | { readonly is: 'discs-from-0' | 'largest-first' | 'disc-is-peg' | 'disc-last' | 'sides-are-directions' }
  | { readonly is: 'not-top-disc'; readonly peg: string; readonly top: number; readonly named: number }
  | { readonly is: 'no-such-disc'; readonly named: number };

export const ofHanoi = (fact: HanoiFact): Note & { is: 'of-kind' } => ({ is: 'of-kind', fact });

export function describe(fact: HanoiFact | PlaceFact): string {
  const named = 'named' in fact ? numeral(fact.named) : '';
  switch (fact.is) {
    case 'unknown-place': {
      const { name } = fact;
      return isLetter(name) || /^\d{1,9}$/.test(name)
        ? t`There is no peg ${name}.`
        : t`It is not clear which peg ${{ name: quoted(name) }} is.`;
    }
    case 'not-top-disc':
      return t`The top disc of peg ${{ peg: fact.peg }} is ${{ top: fact.top }}, not ${named}.`;
    case 'no-such-disc':
      return t`There is no disc ${named}.`;
    case 'counted-from':
      return t`pegs counted from ${{ first: fact.first }}`;
    case 'discs-from-0':
      return t`discs counted from ${{ first: 0 }}`;
    case 'largest-first':
      return t`discs counted from the largest`;
    case 'disc-is-peg':
      return t`the number after “disc” as a peg`;
    case 'disc-last':
      return t`each row as from, to and disc`;
    case 'sides-are-directions':
      return t`left and right as ways round`;
  }
}
