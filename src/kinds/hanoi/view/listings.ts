// The words and the code that the recursion panel shows for each kind of call.
import { plural, t } from '@lingui/core/macro';
import { letterOf } from '../../../core/puzzle';
import { ENTERED, type Turn } from '../calls';
import type { Call, Frame } from '../recursion';

export function describeCall(call: Call): string {
  const { discs } = call;
  const from = 'from' in call ? letterOf(call.from) : '';
  const to = 'to' in call ? letterOf(call.to) : '';
  switch (call.type) {
    case 'tower':
      return plural(discs, {
        one: `move # disc from ${from} to ${to}`,
        other: `move # discs from ${from} to ${to}`,
      });
    case 'gather':
      return plural(discs, { one: `gather # disc on ${to}`, other: `gather # discs on ${to}` });
    case 'spread':
      return plural(discs, {
        one: `spread # disc out from ${from}`,
        other: `spread # discs out from ${from}`,
      });
    case 'rearrange':
      return plural(discs, { one: 'rearrange # disc', other: 'rearrange # discs' });
  }
}

export function describeTurn({ is, call, stack }: Turn): string {
  const name = describeCall(call);
  if (is === 'call') return t`Call: ${name}.`;
  if (is === 'return') return t`Return from: ${name}.`;
  const part = call.parts()[stack[stack.length - 1].running];
  return is === 'move' && part.type === 'disc'
    ? t`Carry disc ${{ disc: part.disc }} from ${{ from: letterOf(part.from) }} to ${{ to: letterOf(part.to) }}.`
    : t`The first call returns: all done.`;
}

interface Listing {
  readonly heading: string;
  readonly lines: readonly string[];
}

const PARTS_GOING_ROUND = 5;

export function listingOf(call: Call): Listing {
  switch (call.type) {
    case 'tower':
      return {
        heading: t`move(n, from, to):`,
        lines: [
          t`if n = 1: carry disc 1 and stop`,
          t`move(n − 1, from, spare)`,
          t`carry disc n across`,
          t`move(n − 1, spare, to)`,
        ],
      };
    case 'gather':
      return {
        heading: t`gather(n, to):`,
        lines: [
          t`if n = 1: carry disc 1 if need be, and stop`,
          t`if disc n is in place: gather(n − 1, to) and stop`,
          t`gather(n − 1, spare)`,
          t`carry disc n across`,
          t`move(n − 1, spare, to)`,
        ],
      };
    case 'spread':
      return {
        heading: t`spread(n, from):`,
        lines: [
          t`if n = 1: carry disc 1 if need be, and stop`,
          t`if disc n is in place: spread(n − 1, from) and stop`,
          t`move(n − 1, from, spare)`,
          t`carry disc n to its goal`,
          t`spread(n − 1, spare)`,
        ],
      };
    case 'rearrange':
      return call.parts().length === PARTS_GOING_ROUND
        ? {
            heading: t`rearrange(n), going round:`,
            lines: [
              t`gather(n − 1, to)`,
              t`carry disc n to the spare peg`,
              t`move(n − 1, to, from)`,
              t`carry disc n to its goal`,
              t`spread(n − 1, from)`,
            ],
          }
        : {
            heading: t`rearrange(n):`,
            lines: [t`gather(n − 1, spare)`, t`carry disc n to its goal`, t`spread(n − 1, spare)`],
          };
  }
}

/** A listing has a line for each part of its call, after its lines for one disc and for a disc in place. */
export function lineOf({ call, running }: Frame): number | undefined {
  if (call.type === 'rearrange') return running === ENTERED ? undefined : running;
  if (call.discs === 1 || running === ENTERED) return 0;
  return running + (call.type === 'tower' || call.parts().length === 1 ? 1 : 2);
}
