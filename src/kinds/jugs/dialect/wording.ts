// How a text states its jugs' sizes and its goal. `stated.ts` compares them with the puzzle's.
import type { Wording } from '../../../reader/dialect';
import type { JugPuzzle } from '../rules';
import { compare } from './stated';

export const wording: Wording<JugPuzzle> = {
  words: {
    capacity: `capacities cap caps size sizes limit max maximum max_capacity maximum_capacity can_hold capacidad
      capacidades capacidade tamano tamanho große kapazitat kapazitaten fassungsvermogen fasst 容量 容积`,
    amount: 'amounts volume volumes quantity value values cantidad volumen quantidade menge 水量 量',
    goal: 'target goal_state target_state objective zielmenge',
    'goal :': 'goal_:',
    wanted: 'desired required needed deseada desejada',
    'wanted amount': 'final_amount',
    measure: `measured measuring be_measured get get_exactly to_get obtain to_obtain reach to_reach achieve want
      looking_for medir obtener obter messen abmessen 量出`,
    left: 'remaining',
    'place 1': 'jug_one bucket_one',
  },
  parts: {
    UNIT: '[unit|L|G]',
    OF: '[of|from|for|in|to]*',
    NOUN: '<place [number|-] {name:NUMBER|NAME} | {name:SORT} place | {name:NUMBER} number place>',
    JUG: '<NOUN | {name:LETTER|a} [place] | J {name:NUMBER}>',
    VALUE: '{size:NUMBER} UNIT END',
    ITEM: '<[place|J] NAME [place] | <place|J> NUMBER> <<:|=> NUMBER UNIT | ( SIZE )>',
    AND: '[,|;] [$ ^ [-]]',
    ITEMS: 'ITEM AND ITEM [AND ITEM]*',
    ROW: 'NUMBER UNIT [,|Y|E] NUMBER UNIT [[,|Y|E] NUMBER UNIT]*',
    COLUMN: 'NUMBER $ ^ NUMBER [$ ^ NUMBER &<$>]* &<$>',
    LIST: '[(] <ITEMS | ROW | COLUMN> END',
    GOAL: '[measure] [(] {goal:ITEMS | ITEM | ROW | NUMBER UNIT} [in JUG] END',
    /** A word of a prompt that is not about a search or a goal. */
    PLAIN: '!<goal|measure|wanted|counter|step|steps|given|start|state|:|?|$> WORD',
    OF_GOAL: '[!<place|places|capacity|,> PLAIN | goal | measure | wanted]*',
  },
  // The slot `size` is one jug's and `sizes` are all of them. `number` and `numbers` may end with the goal.
  firm: [
    'BEGIN [place] capacity [amount|capacity] OF <JUG | {name:NUMBER} &<:|=>> IS VALUE',
    'BEGIN JUG [(|:|,|-|has|with] [a] capacity IS VALUE',
    'enter <NOUN | [PLAIN]* NOUN <capacity|has>> ANSWER VALUE',
    'BEGIN [place|places] capacity OF [[NUMBER] places | place &<:>] IS {sizes:LIST}',
    'enter [PLAIN]* capacity [PLAIN]* ANSWER {sizes:LIST}',
    'places = {sizes:ROW} &<[,] goal>',
    '^ [(] {sizes:ITEMS} [,|;] &<goal IS NUMBER>',
    'goal IS NUMBER UNIT , &<place> {sizes:ITEMS}',
    'BEGIN <[amount OF] goal [amount|capacity|state]* [OF measure] | wanted amount | amount OF <measure|wanted>> IS GOAL',
    'enter OF_GOAL <goal|measure|wanted> [capacity] OF_GOAL ANSWER GOAL',
  ],
  passing: [
    'enter [amount] OF <NOUN [amount] | {name:LETTER|a}> ANSWER {number:NUMBER} UNIT END',
    'enter [PLAIN]* <places|LETTER|, goal [amount]> ANSWER {numbers:LIST}',
    '<problem [NUMBER :] !<NUMBER , NUMBER $> | enter | with | for | places | place &<(> | program> [:|=|-|of|capacity]* {numbers:LIST}',
    '^ &<<a|A|X|M|N> = NUMBER [,] LETTER | JUG ( SIZE> {numbers:ITEMS} END',
    'TOP {numbers:NUMBER $ ^ NUMBER $ ^ NUMBER} $ !<^ COLUMN>',
    '{sizes:SIZE [place] , [a] SIZE [[place] , [a] SIZE]*} <place|places>',
    '<BEGIN goal [amount] | measure [goal]> [of] {goal:NUMBER} <unit|L|G|not|final|has|END>',
    'goal [amount] OF JUG IS GOAL',
    'FILL JUG ( {size:NUMBER} <unit|L|G> ) {inStep:}',
    'JUG <( {size:NUMBER} <unit|L|G> ) <:|=> | <:|=> NUMBER UNIT / {size:NUMBER}> {inStep:}',
  ],
  compare,
};
