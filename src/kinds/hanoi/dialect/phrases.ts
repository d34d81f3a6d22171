// How people write about the Tower of Hanoi. `reader/templates.ts` explains the templates.
import { lettersUpTo, placeOf } from '../../../core/puzzle';
import { inColumns, type Claim, type Phrase } from '../../../reader/dialect';
import { numbersIn, type Parts, type Words } from '../../../reader/templates';
import { discsOn, type HanoiPuzzle } from '../rules';

export const words: Words = {
  '': `top topmost upper single it sie superior oberste smallest small smaller medium largest large larger biggest big
    圆 圓 最上面`,
  place: `peg rod tower pole post stack pillar pin needle column spindle stick stand torre poste varilla columna estaca
    aguja haste pino pilar stab turm stange stapel saule tour tige piolo стержня стержень 柱 杆 塔 座 针`,
  'on place': 'no_pino',
  disc: 'disk ring plate block disco anillo scheibe disque диск 盘 盤 碟 盘片',
  'disc 1': 'disk_one disc_one',
  'disc number': 'disk_of_size disc_of_size',
  discs: 'disks rings plates discos scheiben disques',
  move: `take put puts place_it shift shifted shifting transfer transferred transferring goes pasar pasa lleva llevar
    leve passe lege legen ziehe setze bring 放`,
  empty: 'vacio vazio leer 空',
  source: 'src start starting origin initial begin beg origen origem fuente inicio inicial quelle anfang',
  spare: `aux auxiliary auxillary auxilary auxiliar helper help temp tmp temporary intermediate inter buffer extra
    other intermedio hilfe hilf hilfsstab ablage aux_1 spare_1 temp_1 auxiliary_1`,
  spare2: 'aux_2 spare_2 temp_2 auxiliary_2',
  target: 'destination dest dst des end goal final finish destino ziel',
  heading: 'hanoi toh towers pegs rods poles torres turme whole entire all 汉诺塔 整座',
};

/** A peg in any of its forms, with its name in a slot: "rod A", "source A", "the left peg", `T2`. */
const peg = (slot: string): string => `<
  [ROLE [:]] [place [number] | <T|P> &<NUMBER>] {${slot}:LETTER|a|NUMBER} [[number] place !<NAME|NUMBER>] |
  place ( {${slot}:LETTER|NUMBER} ) | ( {${slot}:LETTER} ) |
  [place [from]] {${slot}:SIDE} [place] [( LETTER )] | {${slot}:with} !<NAME>
>`;

export const parts: Parts = {
  ROLE: '<source|spare|spare2|target>',
  SIDE: '<ROLE|ORDINAL>',
  NAME: '<LETTER|a|ORDINAL|ROLE>',
  PLACE: '<[ROLE] place <NAME|NUMBER> | NAME [place]>',
  SOURCE: peg('from'),
  TARGET: peg('to'),
  HOLDER: peg('name'),
  NUMBERED_DISC: `<disc [number] [:|=] {disc:NUMBER} | disc ( {disc:NUMBER} ) | D {disc:NUMBER} |
    number {disc:NUMBER} [number] disc | {disc:NUMBER} number [disc]>`,
  DISC: '<NUMBERED_DISC [( )] | [a|one|1] disc | 1 discs>',
  FROM: '<from [:|=] | source <:|=> | of | on>',
  ONTO: '[,|-] [move] <to [:|=] | target <:|=> | TO> [move] [to] [→ | a &<place <NAME|NUMBER>>]',
  PROMPT: '<enter | FIRST [number|heading|not .|of|from|UNKNOWN]* discs &<:|?>>',
  STACK: '[NUMBER [[,] NUMBER]*]',
  CELL: '<NUMBER [NUMBER]* | ->',
  /** A step's number run into a peg's: `2.1 3`. */
  DOTTED: /\d+\.\d /,
  AFTER_MOVE: /(?<= (?:[A-D]|source|state) , )/,
  AFTER_PEG: /(?<= [A-D] [A-D] )/,
  LAYOUT: /(?:[A-D]{1,2}|~[a-d]{3,64}) /,
};

export const headings = [
  'discs',
  '!<1> NUMBER disc !<NUMBER>',
  'move [a] place &<from|to|of|TO>',
  'FIRST place !<NAME|NUMBER|(>',
  'ROLE [place] <:|=|has> LETTER | LETTER [has] ROLE',
  'heading ( [!<)> WORD]* )',
  '<with | spare [place] [:|=]> [place] <LETTER|NUMBER>',
];

/** The notation's position: each disc's peg, from the smallest. */
export function layoutClaim(letters: string, pegs: number): Claim {
  const position = Array.from(letters, placeOf);
  return inColumns(lettersUpTo(pegs).map((_, index) => discsOn(position, index)));
}

const numberOf = (text?: string): number | undefined => (text ? Number(text) : undefined);

/** Some programs call the spare peg "via". */
const nameOf = (text: string): string => (text === 'with' ? 'spare' : text.replace(/^\d+\./, ''));

export const phrases: readonly Phrase<HanoiPuzzle>[] = [
  {
    templates: [
      '[move] NUMBERED_DISC [has] [move] [TO] {bare:} {to:NUMBER} &<$|.|,|;>',
      '[move] NUMBERED_DISC [:] [has] [move] [TO] TARGET',
      '[move] {disc:NUMBER} [move] <[TO] {to:left|right} &<$> | to &<place|NAME> TARGET>',
      '[{lead:NUMBER} !<disc !<NUMBER>> [:|,|(]] [move [:] !<a place TO>] [DISC [,|:|-|(] [has] [move] [:]] [FROM] SOURCE ONTO TARGET [<[,|:] NUMBERED_DISC | ( [move] NUMBERED_DISC> &<$|)|.|;> | move &<$|.>]',
      'move <DISC | [place] {disc:NUMBER}> [:] FROM SOURCE ONTO TARGET [with PLACE]',
      '[move] [DISC [,] [move]] <to [:] TARGET [,] | !<NUMBER from NAME|NUMBER from NUMBER TO> TARGET> from [:] SOURCE',
      '[from] !<NUMBER> SOURCE [move] <DISC | <→ | - [-]> {disc:NUMBER} &<→>> ONTO TARGET',
      '[move [(]] [NUMBER [,] {disc:NUMBER} [,] | {lead:NUMBER} [,|:] | DISC [,|:]] <{from:LETTER|a} [,|-|:] {to:LETTER|a} | {from:SIDE} [,|-] {to:SIDE}> [[,] {disc:NUMBER} &<)|$>] <EDGE|&<LAYOUT &<$>>>',
      '[move] [NUMBERED_DISC [,|:]] {from:NUMBER} - {to:NUMBER} EDGE',
      '[move] [DISC [,|:]] &<place> SOURCE [,|-] &<place> TARGET EDGE',
      '{from:DOTTED} {to:NUMBER} &<$>',
      '[move] NUMBERED_DISC [,|:] {from:NUMBER} [,] {to:NUMBER} EDGE',
    ],
    means: ({ from, to = '', disc, lead, bare }) => ({
      is: 'move',
      from: from && nameOf(from),
      to: nameOf(to),
      what: numberOf(disc),
      lead: numberOf(lead),
      form: bare === undefined ? undefined : 'bare',
    }),
  },
  {
    templates: [
      '!<NUMBER> HOLDER [:|=|→|has] ( {stack:STACK} ) !<[,] ( <NUMBER|)>>',
      '!<NUMBER> HOLDER : <empty | - | {stack:STACK}> &<$ | , | ; | ) | PLACE :>',
    ],
    means: ({ name = '', stack }) => ({
      is: 'position',
      holdings: [{ name: nameOf(name), values: numbersIn(stack) }],
    }),
  },
  {
    // The game's own table.
    templates: ['AFTER_MOVE {cells:CELL , CELL , CELL [, CELL]} [,] &<$>'],
    means({ cells = '' }, { pegs }) {
      const stacks = cells.split(',').map((cell) => numbersIn(cell));
      return stacks.length === pegs ? inColumns(stacks) : undefined;
    },
  },
  {
    templates: ['&<UNKNOWN> {layout:LAYOUT} &<$|,|→>', 'AFTER_PEG {layout:LAYOUT} &<$>'],
    means({ layout = '' }, { pegs, start }) {
      const letters = layout.replace('~', '').toUpperCase();
      return letters.length === start.length ? layoutClaim(letters, pegs) : undefined;
    },
  },
  {
    templates: [
      '{bracket:(} {row:STACK} ) !<[DISC|move] FROM | NAME TO>',
      '[move] {row:NUMBERS} !<[,] NAME | TO>',
    ],
    means: ({ row, bracket }) => ({ is: 'row', values: numbersIn(row), isBracketed: !!bracket }),
  },
];
