// Reads a level from a screenshot of any game. docs/colour-sort.md says how.
import type { Cell } from './cells';
import { judge } from './judge';
import { nameColours } from './naming';
import type { Pixels, Reading } from './reading';
import { hexOf, typicalShade } from './shade';

/** Gives nothing where the picture holds no level. */
export function readScreenshot(pixels: Pixels): Reading | undefined {
  const verdict = judge(pixels);
  if (!verdict) return undefined;
  const { level, spacing, scale, isSure } = verdict;
  const hexes = level.colours.map((group) => hexOf(typicalShade(group.map(({ shade }) => shade))));
  const names = nameColours(hexes);
  const letterOf = (cell: Cell): string =>
    names[level.colours.findIndex((group) => group.includes(cell))] ?? '?';
  const glasses = level.tubes.map(({ column }) => column.glass);
  return {
    tubes: level.tubes.map(({ units }) => units.map(letterOf).join('') || '0'),
    sizes: level.tubes.map(({ column }) => level.size + column.extra),
    rows: Array.from(
      new Set(glasses.map(({ row }) => row)),
      (row) => glasses.filter((glass) => glass.row === row).length,
    ),
    rule: spacing.isBalls ? 'balls' : 'water',
    colours: names.map((letter, index) => letter + hexes[index].slice(1)),
    isSure,
    doubts: level.tubes.flatMap(({ units }, tube) =>
      units.filter((cell) => level.doubts.includes(cell)).map(({ slot }) => ({ tube, height: slot })),
    ),
    places: {
      bottoms: glasses.map(({ middle, bottom }) => ({
        x: (middle + 0.5) * scale,
        y: (bottom + spacing.first + 0.5) * scale,
      })),
      width: glasses[0].width * scale,
      pitch: spacing.pitch * scale,
    },
  };
}
