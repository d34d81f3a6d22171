import { useResults } from './results';
import { allAnswers } from './saves/answers';
import { allDailies } from './saves/dailies';
import { FORMAT_VERSION, packResult, SavedGame } from './saves/format';
import { allGames, assignedGames, helpedSaves, isUnfinished, nameOfSave } from './saves/games';
import { storedSettings } from './settings';

export const APP = 'four-gallons';

const withItsHelp = (saved: SavedGame): SavedGame =>
  helpedSaves().includes(nameOfSave(saved))
    ? { ...saved, attempt: { ...saved.attempt, helped: true } }
    : saved;

export const exportProgress = (): string =>
  JSON.stringify({
    app: APP,
    version: FORMAT_VERSION,
    games: allGames().filter(isUnfinished).map(withItsHelp),
    results: [...useResults.getState()].map(([puzzle, best]) => packResult(puzzle, best)),
    dailies: allDailies(),
    assigned: assignedGames().map(withItsHelp),
    answers: allAnswers(),
    helped: helpedSaves(),
    settings: storedSettings(),
  });
