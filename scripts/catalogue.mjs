// Fails where the catalogues are not what the source says, and brings them up to date.
import { execSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';

const readCatalogues = () =>
  readdirSync('src/locales/messages')
    .map((name) => readFileSync(`src/locales/messages/${name}`, 'utf8'))
    .join();

const before = readCatalogues();
execSync('npm run extract');
if (readCatalogues() !== before) {
  console.error('The catalogues in src/locales were stale. They have been rewritten: check and commit them.');
  process.exitCode = 1;
}
