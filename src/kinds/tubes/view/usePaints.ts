import { createContext, use } from 'react';
import { paintOf, type Paint } from '../paints';
import type { Colour } from '../tube';

/** Another game's colours, as `colours` in a link has them, for the tubes that stand for that game's. */
export const OtherColours = createContext<readonly string[] | undefined>(undefined);

export function usePaints(): (colour: Colour) => Paint {
  const others = use(OtherColours);
  return (colour) => paintOf(colour, others);
}
