// How people write about colour sort. `reader/templates.ts` explains the templates.
import { inColumns, type Phrase } from '../../../reader/dialect';
import { numbersIn, type Parts, type Words } from '../../../reader/templates';
import type { TubePuzzle } from '../rules';
import { coloursIn, tubeOf, unitsOf } from '../tube';

/** In the order of `PALETTE`. */
const COLOURS: Words = {
  red: 'rojo vermelho rot 红色 红',
  orange: 'naranja laranja 橙色',
  yellow: 'amarillo amarelo gelb 黄色 黄',
  lime: 'lima verde-limao verde_limao hellgrun 黄绿色',
  green: 'verde grun 绿色 绿',
  teal: 'verde_azulado azul-petroleo azul_petroleo petrol 蓝绿色',
  cyan: 'cian ciano 青色',
  blue: 'azul blau 蓝色 蓝',
  navy: 'azul_marino azul-marinho azul_marinho dunkelblau 深蓝色',
  violet: 'violeta violett 紫色',
  pink: 'rosa 粉色',
  maroon: 'granate vinho weinrot 褐红色',
  white: 'blanco branco weiß weiss 白色',
  black: 'negro preto schwarz 黑色',
  grey: 'gray gris cinza grau 灰色',
  brown: 'marron marrom braun 棕色',
  fuchsia: 'fucsia 品红色',
  lilac: 'lilas flieder 淡紫色',
  olive: 'oliva oliv 橄榄色',
  sand: 'arena areia 沙色',
};

export const words: Words = {
  ...COLOURS,
  '': 'top liquid water agua wasser 水',
  place: `tube test_tube bottle vial flask glass container jar beaker bin stack tubo botella frasco garrafa glas
    rohrchen flasche 管 试管 瓶`,
  move: `pour pours poured pouring put transfer verter vierte vierta despeje despejar gieße giesse gieß giess gießen 倒`,
  unit: 'units layer layers ball balls unidad unidades unidade bola bolas einheit einheiten kugel kugeln 格 球',
  /** Any colour that the game has no name for. */
  hue: `colour color purple magenta light_blue dark_blue light_green dark_green morado roxo lila`,
  /** Written only by `withPlainPositions`. */
  rack: '',
  heading: 'tubes bottles sort sorted colours colors tubos reune junte glaser farbe 颜色',
};

const tube = (slot: string): string =>
  `[place [number] | T &<NUMBER>] {${slot}:LETTER|a|NUMBER} [[number] place !<NAME|NUMBER>]`;

export const parts: Parts = {
  SOURCE: tube('from'),
  TARGET: tube('to'),
  COLOUR: `[hue] {colour:${Object.keys(COLOURS).join('|')}|hue}`,
  /** What is poured. */
  LOAD: `<{amount:NUMBER} <unit [[of] COLOUR] | [X] COLOUR [unit]> | COLOUR [unit] [X {amount:NUMBER}]
    | [a] unit [[of] COLOUR]>`,
  ONTO: '[,|-] [move] <to [:|=] | TO> [move] [to]',
};

const numberOf = (text?: string): number | undefined => (text ? Number(text) : undefined);

export const phrases: readonly Phrase<TubePuzzle>[] = [
  {
    templates: [
      '[move [:] [LOAD [,|:]] | COLOUR [,|:]] [from [:|=] | of] SOURCE ONTO TARGET [[,|:] LOAD &<$|.|;> | ( LOAD )]',
      '[from] !<NUMBER> SOURCE move LOAD ONTO TARGET',
      '[move [(]] {from:LETTER|a} [,|-|:] {to:LETTER|a} <EDGE|&<rack>>',
      '[move] {from:NUMBER} - {to:NUMBER} EDGE',
      'move [(] {from:NUMBER} [,] {to:NUMBER} EDGE',
      '[move] &<place> SOURCE [,|-] &<place> TARGET EDGE',
    ],
    means({ from, to = '', colour = '', amount }, puzzle) {
      // Where the notation's letters are not the colours' own, a program's names for them may be any.
      const named = Object.keys(COLOURS).indexOf(colour) + 1;
      const isKnown = puzzle.usesPaletteLetters && coloursIn(puzzle.start).includes(named);
      return { is: 'move', from, to, what: isKnown ? named : undefined, amount: numberOf(amount) };
    },
  },
  {
    templates: ['rack ( {tubes:NUMBERS} )'],
    means: ({ tubes }) => inColumns(numbersIn(tubes).map(unitsOf)),
  },
  {
    templates: ['{row:NUMBERS} !<[,] NAME | TO>'],
    means: ({ row }) => ({ is: 'row', values: numbersIn(row), isBracketed: false }),
  },
];

const CELL = String.raw`(?:["']?(?:[a-z]{1,8}|0)["']?|[–-]|""|'')`;
const CELLS = new RegExp(
  String.raw`(?:\btubes=)?(?<![\w"'])${CELL}(?:(?:, ?|\t| ?\| ?)${CELL}){1,27}(?![\w"'])`,
  'gi',
);

/** A tube's letters may spell a word or a move, so each whole position is turned into numbers before words are read. */
export function withPlainPositions({ start, letters }: TubePuzzle, line: string): string {
  return line.replace(CELLS, (text) => {
    const cells = text.replace(/^tubes=/i, '').split(/[,\t|]/);
    const tubes = cells
      .slice(-start.length)
      .map((cell) =>
        Array.from(cell.toUpperCase().replace(/[^A-Z]/g, ''), (letter) => letters.indexOf(letter) + 1),
      );
    const units = tubes.flat();
    if (tubes.length < start.length || units.includes(0) || units.length !== start.flatMap(unitsOf).length)
      return text;
    return [...cells.slice(0, -start.length), ` rack(${tubes.map(tubeOf).join(', ')})`].join();
  });
}
