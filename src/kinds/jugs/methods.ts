import { msg } from '@lingui/core/macro';
import type { Method } from '../../core/level';

export const TWO_ROUNDS: Method = {
  title: msg`The two rounds`,
  text: msg`With two jugs, a tap and a drain, you can repeat the same few moves, round and round. Either of these rounds makes every amount that can be made. One is usually quicker.`,
  points: [
    msg`Keep pouring A into B. Fill A when it is empty, and empty B when it is full.`,
    msg`Or go the other way round, and keep pouring B into A.`,
  ],
};

export const COMMON_DIVISOR: Method = {
  title: msg`The common divisor`,
  text: msg`Find the largest number that divides the size of every jug. From empty jugs, every amount is a multiple of it.`,
  points: [
    msg`For 6 and 9 it is 3. You can make 3, 6 and 9, and never 4.`,
    msg`For 3 and 5 it is 1. You can make every amount up to 5.`,
  ],
};
