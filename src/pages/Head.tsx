import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { DOORS, titleOf } from '../app/doors/doors';
import { pathOf, type Page } from '../app/doors/page';
import { LANGUAGES } from '../notation/options';
import { hrefFrom } from './addresses';
import { SUMMARIES } from './summaries';

interface Props {
  readonly page: Page;
  /** Where the site will be hosted. Most apps show a link's picture only from an absolute address. */
  readonly site: URL | undefined;
}

export function Head({ page, site }: Props): ReactNode {
  const { door } = page;
  const { description, picture } = SUMMARIES[door]();
  const hrefOf = (path: string): string => (site ? new URL(path, site).href : hrefFrom(page, path));
  const isRoot = door === 'root';
  return (
    <>
      <title>{titleOf(door)}</title>
      {/* Half a first screen would jump when the rest came. */}
      <link rel="expect" href="#article" blocking="render" />
      <meta name="description" property="og:description" content={description} />
      <meta property="og:type" content="website" />
      {/* A link to any puzzle has the root's preview. */}
      <meta property="og:title" content={isRoot ? t`Four Gallons` : DOORS[door].name()} />
      <meta property="og:image" content={hrefOf(isRoot ? 'preview.png' : `preview-${door}.png`)} />
      <meta property="og:image:width" content="1200" />
      <meta property="og:image:height" content="630" />
      <meta property="og:image:alt" content={picture} />
      <meta name="twitter:card" content="summary_large_image" />
      {site && <link rel="canonical" href={hrefOf(pathOf(page))} />}
      {LANGUAGES.map((language) => (
        <link key={language} rel="alternate" hrefLang={language} href={hrefOf(pathOf({ door, language }))} />
      ))}
      <link rel="alternate" hrefLang="x-default" href={hrefOf(pathOf({ door, language: 'en' }))} />
    </>
  );
}
