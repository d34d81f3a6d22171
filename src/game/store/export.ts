import { useResults } from './results';
import { allDailies } from './saves/dailies';
import { FORMAT_VERSION, packResult, SavedGame } from './saves/format';
import { allGames, helpedPuzzles, isUnfinished } from './saves/games';
import { storedSettings } from './settings';

export const APP = 'four-gallons';

const withItsHelp = (saved: SavedGame): SavedGame =>
  helpedPuzzles().includes(saved.puzzle) ? { ...saved, attempt: { ...saved.attempt, helped: true } } : saved;

export const exportProgress = (): string =>
  JSON.stringify({
    app: APP,
    version: FORMAT_VERSION,
    games: allGames().filter(isUnfinished).map(withItsHelp),
    results: [...useResults.getState()].map(([puzzle, best]) => packResult(puzzle, best)),
    dailies: allDailies(),
    helped: helpedPuzzles(),
    settings: storedSettings(),
  });
