// How people write about jugs. `reader/templates.ts` explains the templates.
import { lettersUpTo } from '../../../core/puzzle';
import type { MoveClaim, Phrase } from '../../../reader/dialect';
import { isLetter } from '../../../reader/names';
import { numbersIn, type Parts, type Slots, type Words } from '../../../reader/templates';
import type { JugPuzzle } from '../rules';

export const words: Words = {
  '': `water some a_agua with_water con_agua com_agua mit_wasser of_water agua de_agua wasser up its contents content contents_of remaining rest rest_of those these all
    all_of everything entire completely fully entirely exactly precisely already still to_the_brim to_the_top
    to_capacity to_its_capacity to_full completamente por_completo toda todo ganz vollstandig komplett exactamente
    exatamente genau 水 中 全部 正好`,
  place: `jug pot bucket jar bottle container vessel pitcher can cup glass tank jarra jarro jarron garrafa cubo balde
    recipiente vaso krug eimer kanne behalter gefaß 壶 壺 桶 杯 瓶 容器`,
  'in place': 'no_jarro no_balde no_de',
  unit: `gallon gallons gal gals litre litres liter liters ltr ltrs lt lit litro litros galon galones galao galoes
    gallone gallonen litern pint pints quart quarts oz ml units 升 加仑`,
  '1 unit': 'one_gallon one_litre one_liter',
  'place 1': 'jug_one',
  fill: `fills filling refill refilling top_up top_off llenar llena llene llenamos llenando rellenar encher encha enche
    enchendo fulle fuelle befulle`,
  filled: 'refilled gefullt fullen auffullen 装满 灌满 加满 倒满 填满 注满 盛满 接满',
  empty: `empties emptying drop dump dumping discard throw_away throw_out spill clear pour_out pour_away vaciar vacia vacie
    vaciamos vaciando esvaziar esvazie esvazia leere entleere leer vazio 空`,
  emptied: 'dumped drained discarded geleert leeren entleeren ausleeren 倒空 清空 倒掉 倒光',
  pour: `pours poured pouring transfer transfers transferred transferring tip decant verter vierte vierta vertemos
    pasar pasa trasvasar transferir transfira transfere despejar despeje passar passe gieße giesse gießen schutte
    kippe umfullen umgießen 倒`,
  out: 'away',
  with: 'by_adding use',
  full: 'lleno cheio cheia voll 满',
  until: 'till untill hasta_que ate ate_que bis 直到',
  or: '',
  tap: 'fountain faucet pump well source river lake reservoir grifo fuente torneira hahn',
  drain: 'basin ground sink floor suelo desague chao ralo boden abfluss',
  big: 'bigger biggest large larger largest grande mayor maior große großen großer 大',
  medium: 'mediana mediano',
  small: 'smaller smallest little pequena pequeno menor kleine kleinen kleiner 小',
  other: 'another otra outro anderen',
  it: '',
  get: '',
  left: 'remain remains left_over',
  note: 'by_dumping filling_it which_fills this_fills this_will_fill which_will_fill can_only can_hold can_take',
  places: 'jugs buckets jars jarras jarros kruge',
  heading: 'measure measured measuring get_exactly medir mide consigue meca miss 量出',
  state: 'amount amounts volume levels',
  goal: 'target',
};

/** A jug in any of its forms, with its name in a slot: "jug A", "the big one", "the 5-gallon jug", `J2`. */
const jug = (slot: string): string => `[a &<SIZE|place> | one] <
  [place [from|of] | J] {${slot}:SIZE} [place [LETTER] | one] |
  <place [number] | J | [,] place : !<NUMBER>> {${slot}:NUMBER|NAME} |
  {${slot}:LETTER|SORT} [place !<NUMBER|NAME> | one] | {${slot}:NUMBER} [number] place | {${slot}:a|it} !<place>
>`;

export const parts: Parts = {
  SIZE: 'NUMBER <unit|L|G>',
  SORT: '<ORDINAL|big|medium|small|other>',
  NAME: '<LETTER|a|SORT>',
  PLACE: jug('name'),
  SOURCE: `<[empty|full] ${jug('from')} [( SIZE )] | {from:NUMBER} !<unit|L|G> {bare:}>`,
  TARGET: `<[empty] ${jug('to')} [( {size:SIZE} )] | {to:NUMBER} !<unit|L|G> {bare:}>`,
  AMOUNT: '{amount:NUMBER} [unit|L|G]',
  VERB: '<fill|filled|empty|emptied|pour|move>',
  FILL: '<fill|filled>',
  EMPTY: '<empty|emptied|drain> [out]',
  POUR: '<pour|move> [:]',
  UNTIL:
    '[,] until [PLACE] [has] <full|filled|fill|empty|emptied> [or [until] [PLACE] [has] <full|filled|empty>]',
  FROM_TAP: '<from|with|in> tap',
  TO_DRAIN: '<out | from &<$|.> | [out] TO drain>',
  HOLDS:
    '<{amount:NUMBER} [unit|L|G] [</|of|from|out of> NUMBER [unit|L|G] | ( given NUMBER )] | {amount:full|empty}>',
};

/** The amount of a jug that is said to be full. */
export const FULL = Infinity;

const nameOf = (text: string): string => text.replace(/ \w+$/, 'L');

function moveOf(slots: Slots, { capacities }: JugPuzzle): MoveClaim {
  const { from = 'tap', to = 'drain', amount, size, bare, call, passive } = slots;
  // In "into A (3L)" the number is the jug's size, or else what is poured.
  const [what] = numbersIn(amount ?? (capacities.includes(numbersIn(size)[0]) ? '' : size));
  const form = call ? 'judge' : passive ? 'passive' : bare === undefined ? undefined : 'bare';
  return { is: 'move', from: nameOf(from), to: nameOf(to), what, form };
}

export const headings = ['<FIRST|with|of> [NUMBER] places', 'FIRST get NUMBER'];

export const phrases: readonly Phrase<JugPuzzle>[] = [
  {
    templates: [
      'FILL [:|,] TARGET [full | on &<$|.>] [FROM_TAP] [<with|to> AMOUNT !<place> [FROM_TAP]] [UNTIL]',
      'FILL <{call:(} {to:NUMBER} | ( TARGET> )',
      'FILL in TARGET',
      'TARGET [has] {passive:filled} !<PLACE|NUMBER>',
      'tap TO TARGET',
    ],
    means: moveOf,
  },
  {
    templates: [
      'EMPTY [:|,] [[AMOUNT] <from|in|of>] SOURCE [TO_DRAIN]',
      'EMPTY <{call:(} {from:NUMBER} | ( SOURCE> )',
      'POUR [AMOUNT &<from>] [from] SOURCE TO_DRAIN',
      'SOURCE <[has] {passive:emptied} !<PLACE|NUMBER> | → drain>',
    ],
    means: moveOf,
  },
  {
    templates: [
      'POUR [,] [[AMOUNT] <from [:]|in|of>] SOURCE [,] TO [: | fill | from &<SIZE>] TARGET [( AMOUNT ) | [,|(] only AMOUNT [UNKNOWN] &<$|)|.>] [UNTIL]',
      'POUR [AMOUNT] TO TARGET from SOURCE [UNTIL]',
      'POUR [,] SOURCE [,|-] TARGET',
      'POUR <{call:(} {from:NUMBER} , {to:NUMBER} | ( SOURCE <,|TO> TARGET> )',
      'POUR {pair:PAIR}',
      '<FILL|EMPTY> [from] SOURCE <to|in> TARGET [UNTIL]',
      'FILL TARGET <from|with [from|in]> SOURCE [UNTIL]',
      'FILL <{to:LETTER|a} {from:LETTER|a} EDGE !<: NUMBER> | {to:NUMBER} {from:NUMBER} {bare:} &<$>>',
      'with SOURCE to FILL TARGET',
      '[from] SOURCE [has] <pour TO | to | → | in &<PLACE pour>> TARGET !<: NUMBER , PLACE> [pour &<$|.|,>] [UNTIL]',
      '{from:LETTER|a} [,] {to:LETTER|a} &<$|;|)>',
    ],
    means: ({ pair, ...slots }, puzzle) => moveOf(pair ? { from: pair[0], to: pair[1] } : slots, puzzle),
  },
  {
    templates: [
      '[note]* [FIRST in] PLACE [( SIZE ) | state] [next] <:|=|has|with> [next] HOLDS [left]',
      '[note]* [has] AMOUNT [has] [left] in PLACE',
      '<!<SIZE> | &<SIZE place>> PLACE [-] HOLDS !<[,] NUMBER !<unit|L|G>>',
    ],
    means({ name = '', amount = '' }, { capacities: { length } }) {
      // Beside a position, `h = 2` is an estimate and no jug.
      if (
        isLetter(name) &&
        ![...lettersUpTo(length), ...['X', 'Y', 'Z'].slice(0, length), 'S', 'L'].includes(name)
      )
        return undefined;
      const value = { full: FULL, empty: 0 }[amount] ?? Number(amount);
      return { is: 'position', holdings: [{ name: nameOf(name), values: [value] }] };
    },
  },
  {
    templates: [
      '{bracket:(} {row:NUMBER [unit|L|G] [[,] NUMBER [unit|L|G]]*} )',
      '{row:NUMBERS | SIZE [,] SIZE [[,] SIZE]*} !<place|unit|L|G>',
      '!<FIRST> {row:NUMBER} &<[,] $>',
      'FIRST {row:NUMBER : NUMBER [: NUMBER]*} &<$>',
    ],
    means({ row, bracket }, { capacities }) {
      const values = numbersIn(row);
      return values.length > 1 || capacities.length === 1
        ? { is: 'row', values, isBracketed: !!bracket }
        : undefined;
    },
  },
];
