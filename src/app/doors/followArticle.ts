// The article under the first screen is plain HTML from the build, so none of it is in the game's script.
import { i18n } from '@lingui/core';
import type { Game } from '../../game/createGame';
import { isWon } from '../../game/session/board';
import { LANGUAGES } from '../../notation/options';
import { siteUrl } from '../../parts/siteUrl';
import { DOORS } from './doors';
import { fetchPage, pathOf, type Page } from './page';

async function fetchArticle(page: Page): Promise<HTMLElement | null> {
  const address = siteUrl(pathOf(page));
  const article = (await fetchPage(page)).querySelector<HTMLElement>('#article');
  for (const link of article?.querySelectorAll('a') ?? [])
    link.href = new URL(link.getAttribute('href') ?? '', address).href;
  return article;
}

/** The unfolded solution is help. It folds again after a win, so that the next attempt can be unaided. */
function followSolution(game: Game, article: HTMLElement): void {
  const unfolded = (): HTMLDetailsElement | null => article.querySelector('details[open]');
  function note(): void {
    const puzzle = unfolded()?.dataset.puzzle;
    if (puzzle) game.noteAnswerKey([puzzle]);
  }
  note();
  article.addEventListener('toggle', note, { capture: true });
  game.subscribe(({ session }, before) => {
    if (article.hidden || (isWon(session) && !isWon(before.session))) unfolded()?.removeAttribute('open');
    note();
  });
}

/** Shows the article while it is about what is on the screen, in the game's language. */
export function followArticle(game: Game, { door }: Page): void {
  const article = document.querySelector<HTMLElement>('#article');
  if (!article) return;
  let asked = article.dataset.language;

  const update = (): void => {
    const { session } = game.getState();
    const language = LANGUAGES.find((each) => each === i18n.locale);
    const isWanted = !game.isEmbedded && !session.panel && DOORS[door].isAbout(session);
    article.toggleAttribute('hidden', !isWanted || article.dataset.language !== language);
    if (!isWanted || !language || asked === language) return;
    asked = language;
    // If it cannot be fetched, the game goes without.
    void fetchArticle({ door, language })
      .catch(() => null)
      .then((translation) => {
        if (!translation || asked !== language) return;
        article.replaceChildren(...translation.childNodes);
        article.dataset.language = language;
        update();
      });
  };
  update();
  game.subscribe(update);
  i18n.on('change', update);

  followSolution(game, article);

  // To pick a translation is to choose a language. Otherwise the browser's, or an earlier choice, would overrule it.
  article.addEventListener('click', ({ target }) => {
    const picked = target instanceof HTMLAnchorElement ? target.dataset.language : undefined;
    const language = LANGUAGES.find((each) => each === picked);
    if (language) game.changeSettings({ language });
  });
}
