// These read the built site, so they need `npm run build` first.
import { existsSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { pathOf } from '../app/doors/page';
import { LANGUAGES } from '../notation/options';
import { PAGES, sitemapOf } from './addresses';

const SITE = 'https://example.org/jugs/';
const htmlOf = (page) => readFileSync(`dist/web/${pathOf(page)}index.html`, 'utf8');
const matches = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);
const sentencesOf = (page) =>
  matches(/<aside id="article"[^]*<footer/.exec(htmlOf(page))[0], />([^<]*\p{L} \p{L}[^<]*)</gu);

test.each(LANGUAGES)('in %s each door has a title and a description of its own', (language) => {
  const pages = PAGES.filter((page) => page.language === language);
  for (const pattern of [/<title>(.*?)</g, /name="description"[^>]*content="(.*?)"/g])
    expect(new Set(pages.flatMap((page) => matches(htmlOf(page), pattern))).size).toBe(5);
});

test.each(PAGES)('$door in $language reaches its files and the other pages from a sub-path', (page) => {
  const html = htmlOf(page);
  const paths = matches(html, /(?:href|src|og:image" content| data-(?:en|zh|es|pt|de))="(.*?)"/g).map(
    (target) => new URL(target, SITE + pathOf(page)).pathname.replace(/\/$/, '/index.html'),
  );
  expect(paths.filter((path) => !existsSync(path.replace('/jugs/', 'dist/web/')))).toEqual([]);
  expect(matches(html, /rel="alternate" hrefLang="(.*?)"/gi)).toHaveLength(6);
  expect(matches(html, /(<h1)/g)).toHaveLength(1);
  // The content security policy would refuse them.
  expect(html).not.toMatch(/ style=|<style|<script(?![^>]* src=)/);
});

test.each(PAGES.filter(({ language }) => language !== 'en'))('$door in $language has no English', (page) => {
  const english = sentencesOf({ ...page, language: 'en' });
  expect(english.length).toBeGreaterThan(8);
  expect(sentencesOf(page).filter((sentence) => english.includes(sentence))).toEqual([]);
});

test('the tower’s article has the well-known figure', () => {
  expect(htmlOf({ door: 'tower-of-hanoi', language: 'de' })).toContain('18.446.744.073.709.551.615');
});

test('the sitemap has every page', () => {
  const addresses = matches(sitemapOf(new URL(SITE)), /<loc>(.*?)</g);
  expect(new Set(addresses).size).toBe(25);
  expect(addresses).toEqual(expect.arrayContaining([SITE, `${SITE}zh/`, `${SITE}de/teachers/`]));
});
