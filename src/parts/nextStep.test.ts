import { expect, test } from 'vitest';
import { opened } from '../game/testing/player';
import { CHAPTERS, LEVELS, setupOf } from '../levels/path';
import { nextStep } from './nextStep';

test('the button says "Next chapter" only where the following chapter begins, and so never at the finale', async () => {
  const { session, progress } = await opened();
  const leadingOn = LEVELS.flatMap((skipped) => {
    const results = new Map(
      LEVELS.filter((level) => level !== skipped).map(({ notation }) => [notation, { moves: 99n }]),
    );
    return LEVELS.filter((level) => {
      const state = { session: { ...session, setup: setupOf(level) }, progress: { ...progress, results } };
      return nextStep(state, '2026-12-25').name === 'Next chapter';
    }).map((level) => [level.notation, skipped.notation]);
  });
  expect(leadingOn).toEqual(
    CHAPTERS.slice(1).flatMap(({ levels: [first] }, before) =>
      CHAPTERS[before].levels.map(({ notation }) => [notation, first.notation]),
    ),
  );
});
