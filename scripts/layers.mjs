// The lint rule that holds the layers of `src`. Each lists what it may import, beside its own files.
import { dirname, join, relative, sep } from 'node:path';

/** What any code may know of the kinds, and what only a search or only a screen may. */
const KINDS = ['kinds/index', 'kinds/text', 'kinds/dialects'];
const ENGINES = 'kinds/engines';
const SCREENSHOTS = 'kinds/screenshots';
const VIEWS = 'kinds/views';

const WORDS = ['core', 'locales', '@lingui'];
const PUZZLES = [...WORDS, ...KINDS, 'notation', 'levels'];
const DRAWING = ['controls', 'react', 'react-dom', 'framer-motion', 'lucide-react'];
/** A screen reads the game and dispatches to it. It neither searches nor touches the storage. */
const GAME = [
  'game',
  '!game/solver/jobs',
  '!game/storage/saves',
  '!game/storage/table',
  '!game/storage/texts',
];
const SCREENS = [...PUZZLES, ...DRAWING, ...GAME, VIEWS, 'reader', 'parts', 'zustand'];

/**
 * The first folder that a file is in is its layer. A `*` stands for one name, and for the same name in the list, so no
 * kind imports another and no feature does. Names that are not folders of `src` are packages. `!` makes an exception.
 */
const LAYERS = {
  core: [],
  daily: ['core/calendar'],
  locales: ['core', '@lingui'],
  controls: [...WORDS, ...DRAWING],
  reader: [...WORDS, ...KINDS, 'chardet'],
  'kinds/*/view': [...WORDS, ...DRAWING, 'kinds/*', '!kinds/*/engine'],
  'kinds/*/dialect': [...WORDS, 'reader', 'kinds/*', '!kinds/*/engine', '!kinds/*/view'],
  'kinds/*/screenshot': ['core', 'culori', 'kinds/*', '!kinds/*/engine', '!kinds/*/view'],
  'kinds/*/engine': [...WORDS, 'kinds/*', '!kinds/*/view'],
  'kinds/*/': [...WORDS, '!kinds/*/view', '!kinds/*/engine/index', '!kinds/*/engine/solver'],
  kinds: [...WORDS, 'reader', 'controls/board/view'],
  notation: [...WORDS, ...KINDS, 'fflate'],
  levels: PUZZLES,
  marking: [...PUZZLES, 'reader', 'postal-mime', 'fflate'],
  library: [...PUZZLES, ENGINES, SCREENSHOTS, 'reader', 'daily'],
  cli: [
    ...PUZZLES,
    ENGINES,
    'reader',
    'daily',
    'marking',
    'library',
    '../package.json',
    'node:',
    'commander',
    'csv-stringify',
    'compression',
    'serve-static',
  ],
  'game/solver/jobs': [...PUZZLES, ENGINES, SCREENSHOTS, 'reader', 'daily', 'marking', 'game/solver'],
  'game/solver': [
    'core',
    'game/platform',
    SCREENSHOTS,
    'reader/reading',
    'marking/mistake',
    'zustand/vanilla',
    'lru-cache',
  ],
  'game/session': [
    'core',
    'kinds/index',
    'notation',
    'game/activity',
    'game/help',
    'game/progress',
    'game/timeline',
  ],
  game: [
    'core',
    'notation',
    'levels',
    'reader/encoding',
    '!game/solver/jobs',
    'valibot',
    'zustand/vanilla',
    'zustand/shallow',
  ],
  parts: SCREENS,
  // The copier is about one kind alone.
  'features/copier': [
    ...SCREENS,
    'kinds/tubes/',
    '!kinds/tubes/engine',
    '!kinds/tubes/dialect',
    '!kinds/tubes/screenshot/index',
    'image-dimensions',
  ],
  'features/*': [...SCREENS, 'marking', 'valibot', 'uqr', 'csv-stringify'],
  app: [...SCREENS, 'features'],
  pages: [...SCREENS, ENGINES, 'app'],
};

const isWithin = (path, folder) => path === folder || path.startsWith(folder.replace(/(?<![:/])$/, '/'));

function layerOf(file) {
  const name = file.split('/')[1];
  for (const [pattern, imports] of Object.entries(LAYERS)) {
    const [folder, ...rest] = [pattern, ...imports].map((each) => each.replace('*', name));
    if (isWithin(file, folder)) return { folder, allowed: [folder, ...rest] };
  }
}

function mayImport({ allowed }, target) {
  const isNamed = (entry) => isWithin(target, entry) || isWithin(`${target}/index`, entry);
  return allowed.some(isNamed) && !allowed.some((entry) => entry.startsWith('!') && isNamed(entry.slice(1)));
}

const imports = {
  create(context) {
    const inSource = (path) =>
      relative(join(context.cwd, 'src'), path)
        .replaceAll(sep, '/')
        .replace(/\.tsx?$/, '');
    const layer = layerOf(inSource(context.filename));
    function check({ source }) {
      const name = source?.value;
      if (!layer || typeof name !== 'string') return;
      const target = name.startsWith('.') ? inSource(join(dirname(context.filename), name)) : name;
      if (!mayImport(layer, target))
        context.report({
          node: source,
          message: `${layer.folder} may not import ${target}. See scripts/layers.mjs.`,
        });
    }
    return { ImportDeclaration: check, ImportExpression: check, ExportNamedDeclaration: check };
  },
};

export default { meta: { name: 'layers' }, rules: { imports } };
