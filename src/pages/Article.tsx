import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { DOORS } from '../app/doors/doors';
import { DOOR_NAMES, pathOf, type Page } from '../app/doors/page';
import { LEVELS, setupOf } from '../levels/path';
import { writeHash } from '../notation/notation';
import { LANGUAGE_NAMES, LANGUAGES } from '../notation/options';
import { hrefFrom, tagOf } from './addresses';
import { ARTICLES } from './articles';
import { SUMMARIES } from './summaries';

export function Article({ page }: { readonly page: Page }): ReactNode {
  const Paragraphs = ARTICLES[page.door];
  const hrefOf = (change: Partial<Page>): string => hrefFrom(page, pathOf({ ...page, ...change }));
  // By itself the root opens what was last played.
  const film = writeHash(setupOf(LEVELS[0]));
  return (
    <aside id="article" aria-label={DOORS[page.door].name()} data-language={page.language}>
      <Paragraphs />
      <nav aria-labelledby="doors">
        <h2 id="doors">{t`More from Four Gallons`}</h2>
        <ul>
          {DOOR_NAMES.filter((door) => door !== page.door).map((door) => (
            <li key={door}>
              <a href={hrefOf({ door }) + (door === 'root' ? film : '')}>
                <b>{DOORS[door].name()}</b> {SUMMARIES[door]().description}
              </a>
            </li>
          ))}
        </ul>
      </nav>
      <footer>
        {LANGUAGES.map((language) => (
          <a
            key={language}
            href={hrefOf({ language })}
            hrefLang={tagOf(language)}
            lang={tagOf(language)}
            data-language={language}
            aria-current={language === page.language ? 'page' : undefined}
          >
            {LANGUAGE_NAMES[language]}
          </a>
        ))}
      </footer>
    </aside>
  );
}
