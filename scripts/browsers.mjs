// Finds the browsers for the tests, or installs them, and records where they are.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, firefox } from 'playwright';

const BROWSERS = {
  chromium: {
    setting: 'CHROMIUM_PATH',
    // The headless shell comes first: a full Chromium builds a browser window for every test.
    commands: [
      'chromium-headless-shell',
      'chromium',
      'chromium-browser',
      'google-chrome',
      'google-chrome-stable',
    ],
    places: [
      '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
      'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
      chromium.executablePath(),
    ],
    debianPackage: 'chromium-headless-shell',
  },
  firefox: {
    setting: 'FIREFOX_PATH',
    commands: ['firefox-esr', 'firefox'],
    places: ['/Applications/Firefox.app/Contents/MacOS/firefox', firefox.executablePath()],
    debianPackage: 'firefox-esr',
  },
};

const onPath = (command) => (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, command));

function run(command, ...args) {
  execFileSync(command, args, {
    stdio: 'inherit',
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
  });
}

function install(name, { debianPackage }) {
  if (process.getuid?.() === 0 && onPath('apt-get').some(existsSync)) {
    console.log(`No ${name} found: installing Debian's ${debianPackage}.`);
    run('apt-get', 'update', '-qq');
    run('apt-get', 'install', '-y', '-qq', '--no-install-recommends', debianPackage);
  } else {
    console.log(`No ${name} found: installing Playwright's own.`);
    run(process.execPath, 'node_modules/playwright/cli.js', 'install', name);
  }
}

function locate(name) {
  const browser = BROWSERS[name];
  const chosen = process.env[browser.setting];
  const find = () =>
    (chosen ? [chosen] : [...browser.commands.flatMap(onPath), ...browser.places]).find(existsSync);
  if (!chosen && !find()) install(name, browser);
  if (find()) return find();
  console.error(
    `Found no ${name}${chosen ? ` at ${chosen}` : ''}. Set ${browser.setting} to its executable.`,
  );
  return process.exit(1);
}

const names = process.env.WITH_FIREFOX ? ['chromium', 'firefox'] : ['chromium'];
mkdirSync('node_modules/.cache', { recursive: true });
writeFileSync(
  'node_modules/.cache/browsers.json',
  JSON.stringify(Object.fromEntries(names.map((name) => [name, locate(name)]))),
);
