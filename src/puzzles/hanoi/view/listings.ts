// The words and the code that the recursion panel shows for each kind of call.
import { letterOf } from '../../../core/puzzle';
import { counted } from '../../../core/words';
import type { Call, Frame } from '../recursion';

export function describeCall(call: Call): string {
  const discs = counted(call.discs, 'disc');
  if (call.type === 'tower') return `move ${discs} from ${letterOf(call.from)} to ${letterOf(call.to)}`;
  if (call.type === 'gather') return `gather ${discs} on ${letterOf(call.to)}`;
  return call.type === 'spread' ? `spread ${discs} out from ${letterOf(call.from)}` : `rearrange ${discs}`;
}

export interface Listing {
  readonly heading: string;
  readonly lines: readonly string[];
}

const TOWER: Listing = {
  heading: 'move(n, from, to):',
  lines: [
    'if n = 1: carry disc 1 and stop',
    'move(n − 1, from, spare)',
    'carry disc n across',
    'move(n − 1, spare, to)',
  ],
};
const GATHER: Listing = {
  heading: 'gather(n, to):',
  lines: ['gather(n − 1, spare)', 'carry disc n across', 'move(n − 1, spare, to)'],
};
const SPREAD: Listing = {
  heading: 'spread(n, from):',
  lines: ['move(n − 1, from, spare)', 'carry disc n to its goal', 'spread(n − 1, spare)'],
};
const STRAIGHT: Listing = {
  heading: 'rearrange(n):',
  lines: ['gather(n − 1, spare)', 'carry disc n to its goal', 'spread(n − 1, spare)'],
};
const ROUND: Listing = {
  heading: 'rearrange(n), going round:',
  lines: [
    'gather(n − 1, to)',
    'carry disc n to the spare peg',
    'move(n − 1, to, from)',
    'carry disc n to its goal',
    'spread(n − 1, from)',
  ],
};

export function listingOf(call: Call): Listing {
  if (call.type === 'rearrange') return call.parts().length === ROUND.lines.length ? ROUND : STRAIGHT;
  return { tower: TOWER, gather: GATHER, spread: SPREAD }[call.type];
}

/** A listing has a line for each part of its call. A tower's has the base case before them. */
export function lineOf({ call, running }: Frame): number {
  if (call.type !== 'tower') return running;
  return call.discs === 1 ? 0 : running + 1;
}
