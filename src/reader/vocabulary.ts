// The words and templates that lists share, whatever the puzzle. `templates.ts` explains how they are written.
import type { Parts, Words } from './templates';

export const WORDS: Words = {
  '': `the please just simply el la los las o os der die das den dem des le il um lo 把 将 將 子 个 個 的 了 上 里 请`,
  '(': '[ { <',
  ')': '] } >',
  ',': '| 、 and und',
  '.': '! 。',
  '-': '– —',
  ...Object.fromEntries(
    'zero _ two three four five six seven eight nine ten eleven twelve'
      .split(' ')
      .flatMap((word, value) => (value === 1 ? [] : [[value, word]])),
  ),
  one: 'un una uno uma ein eine einen 一',
  number: 'num nr st nd rd th numero nummer 号 號 第 编号',
  from: 'off_of de desde del da do von vom aus dal dalla du dari с со из 从 從 由',
  to: 'into onto towards toward over_to back_to back_into para hacia hasta al ao pra nach zu zum zur ins vers sur alla ke на 到 至 向 往 入',
  on: 'on_top_of sobre auf',
  in: 'inside en em na im',
  of: '',
  with: 'using via usando con com mit uber 用 借助',
  move: `moves_from moving moved mover mueve mueva muevo moviendo movido mova movendo movimente bewege bewegen bewegt
    verschiebe verschieben deplacer deplacez sposta переместить перенести 移 移动 移動 挪 搬`,
  'it has': "it's",
  has: `is are was have holds hold contains contain will_have will_be will_contain should_have tiene contiene esta
    tem contem hat enthalt ist 有 为 是`,
  left: 'leftmost izquierda izquierdo esquerda esquerdo links linken linker 左 左边',
  middle: 'mid center centre central centro medio meio mitte mittleren mittlerer 中间',
  right: 'rightmost derecha derecho direita direito rechts rechten rechter 右 右边',
  first: 'primera primer primero primeiro primeira erste ersten',
  second: 'ii segunda segundo zweite zweiten',
  third: 'iii tercera tercer tercero terceiro terceira dritte dritten',
  fourth: '',

  // Labels, which may stand beside a step.
  step: 'paso passo movimiento movimento jugada jogada schritt zug turn iteration 步 步骤 次 走法',
  steps: 'moves actions pasos passos movimientos movimentos jugadas jogadas schritte zuge 步数',
  counter: `rule regla regra regel 规则 depth level cost heuristic distance op operation action accion acao aktion
    node count 操作`,
  state: `states current currently position status configuration result resulting new after before apply applying
    applied initial_state start_state starting_state initially info debug estado actual atual estado_inicial posicion
    posicao resultado zustand aktueller stellung startzustand anfangszustand ergebnis 状态 当前 初始 起点 结果`,
  start: 'initial starting begin inicio inicial',
  next: `then now finally lastly again also afterwards after_that so thus luego despues ahora finalmente depois entao
    agora dann danach jetzt nun zuerst erneut wieder de_nuevo novamente otra_vez 然后 再 再次 先 接着 最后 现在 此时`,
  done: 'ok success solved finished listo hecho pronto fertig 完成 成功',
  final: `last reached achieved found final_state end_state goal_reached goal_achieved goal_found goal_state_reached
    target_reached target_achieved reached_goal reached_the_goal estado_final endzustand ziel_erreicht 最终`,
  title: `solution solutions path sequence answer output bfs dfs method approach option attempt alternative
    alternatively solucion camino respuesta solucao caminho resposta losung losungsweg pfad antwort 解法 路径 方案 答案`,
  only: '',
  /** Begins a remark. */
  note: `which this that since because leaving leaves giving there you_have we_have you_now_have we_now_have
    you_will_have you'll_have you_are_left to_get to_make to_leave to_obtain to_reach to_free so_that at_this_point
    dejando quedan queda quedando deixando restam sobram ficam bleiben 剩 剩下 还剩`,

  // What shows a line to be no step.
  enter: 'input type ingrese ingresa introduce introduzca digite informe insira entre gib geben eingabe 输入',
  heading: `problem puzzle solve solves solving solver total totals minimum optimal shortest fewest required needed
    takes took time elapsed seconds secs ms welcome congratulations successfully complete completed here here's how let's
    follow following example test case lab part section question exercise assignment homework name id student author
    program process exit press formula algorithm search searching call calling recursion explanation summary thank
    thanks bye goodbye objective strategy idea plan format means you_can you_could next_: next_move_: given need want
    must may task start_with assume label let initialize verify valid correct problema minimo
    tiempo nombre ejercicio resuelto tempo nome exercicio resolvido aufgabe ratsel gesamt insgesamt anzahl
    zeit benotigt gelost 问题 共 总 最少 需要 耗时 用时 姓名`,
  /** "Start with the smallest" may be advice, or the first move. */
  opening: 'start_with_the begin_with_the',
  goal: 'meta objetivo ziel 目标',
  /** Tells of what is given, or of a search, and not of the way that was found. */
  given: `goal_state goal_: target_state is_the_goal expected wanted desired capacity capacities size sizes max visited visiting
    visit explored exploring expanded expanding generated queue frontier enqueue enqueued dequeued popped pushed checking
    trying considering neighbours neighbors successors children possible allowed available rules operations
    menu capacidad capacidades visitados visitando reglas capacidade regras kapazitat kapazitaten besucht regeln zielzustand 容量 访问`,
  not: `no never don't dont doesn't didn't can't cannot couldn't won't shouldn't isn't without avoid instead unless
    impossible if maybe or half halfway partly partially nunca nao nicht kein keine nie 不 别 没 未`,
  error: `errors exception illegal invalid wrong incorrect failed fail fails failure unable forbidden
    not_allowed not_permitted not_valid not_legal blocked rejected refused skip skipped skipping undo undone undoing backtrack backtracking cancelled oops mistake wait repeat swap
    ilegal invalido invalida erro fehler ungultig ungultiger verboten 错误 非法 无效 失败`,
};

/** A dialect may replace any of these. */
export const PARTS: Parts = {
  NUMBER: /-?\d\S* /,
  LETTER: /[A-Z] /,
  /** Not a unit, as in "64 KB". */
  PAIR: /(?<![^^] \d\S* )[A-Z]{2} /,
  WORD: /[^ $]+ /,
  UNKNOWN: /~\S+ /,
  /** Nothing but marks has come before, on this line. */
  FIRST: /(?<=\^ (?:[(,-] ){0,3})/,
  ORDINAL: '<first|second|third|fourth|left|middle|right>',
  NAME: '<LETTER|a|ORDINAL>',
  PLACE: '<[place] NAME [place] | place NUMBER>',
  SOURCE: '[place] {from:NAME|NUMBER}',
  TARGET: '[place] {to:NAME|NUMBER}',
  VERB: 'move',
  PROMPT: 'enter',
  TO: '<to|→|a|on|in>',
  /** What may follow a step that has no words to show where it ends. */
  EDGE: '&<$ | , | ; | . | : | ( | ) | counter | state>',
  NUMBERS: '<NUMBER , NUMBER [, NUMBER]* !<NUMBER !<,>> | NUMBER NUMBER [NUMBER]*>',
  NUMBERING: '<NUMBER <.|)> !<$> | step [number] NUMBER>',
  /** The rest of a remark. It stops short of anything that might be a step, or speak against one. */
  REMARK: '[has empty | !<VERB|not|error|next|,|;|.|→|(> WORD]*',
};

/** What may stand around the steps of a line, by what it says of that line. */
export const SURROUNDINGS = {
  nothing: [
    '<^ | : | = | ( | - | / | → | next | state | start | done | step | counter>',
    'FIRST NUMBER [/ NUMBER] !<NUMBER>',
    'NUMBER <.|)|:> !<$>',
    '<step|steps|counter> [number] <[:|=] NUMBER [</|of> NUMBER] | ( NUMBER )>',
    '<state|move> [number] NUMBER <:|.|)|-|,>',
    '[number] NUMBER [number] <step|steps> [move] [next UNKNOWN]',
    '( NUMBER </|of> NUMBER )',
    'R NUMBER',
    'LETTER [( N )] = NUMBER',
    'move &<:|=|(>',
    '<first|second|third|Y|E> &<,|VERB>',
    '!<FIRST> [from] goal &<[)] [.] $>',
    'from &<( NUMBER | VERB>',
    'FIRST LETTER = &<(>',
    '[it] <note|only> REMARK',
    'PLACE [next] has REMARK',
    '( PLACE [, PLACE]* ) <=|:>',
    // Where input is piped, a program's first step follows its prompt on the same line.
    'PROMPT [!<:|?> WORD]* <:|?> [NUMBER] &<VERB | enter | title | steps | step | disc | [NUMBER :] PLACE <to|→>>',
  ],
  title: ['title [NUMBER &<:>]', 'steps'],
  final: ['final'],
  heading: [
    'heading | enter | opening',
    'NUMBER <step|steps> [.] $',
    // A table's header.
    '^ [,] <place NUMBER [,] place NUMBER | place LETTER [,] place LETTER> [[,] PLACE]* [,] $',
    '^ [,] <step|counter|number|state|UNKNOWN ,> [,] [<step|move|counter|state|UNKNOWN> [,]]* PLACE [,] PLACE [[,] PLACE]* [[,] <state|counter|move|UNKNOWN>] [,] $',
    '^ [,] [<step|counter|number|move|state> [,]]* A [,] B [,] C [[,] LETTER]* [,] $',
  ],
  given: ['given', 'goal'],
} as const;

/** Found anywhere in a line that is not understood, each of these makes it look like a step. */
export const STEP_SIGNS = [
  '^ [(|,|-|NUMBER|.|)|:|next|not|from]* VERB !<[,] [disc ,] from [,] to>',
  '<VERB|from|to|in|on|of|→> [place] <LETTER | a EDGE | place | NAME place>',
  'place <LETTER|NUMBER> | NAME place',
  '^ NUMBER , NUMBER , WORD',
  '^ [-] UNKNOWN [UNKNOWN] [(] <NAME [[,] NAME] | NUMBER [, NUMBER] &<)>> [)] [.] $',
  '^ <PAIR | !<V> NAME [,] [NAME]> $',
  'WORD → WORD',
  // Under this header, every row would be read backwards.
  'to , from | FIRST to from',
];

/** Where a text states its puzzle, these take the place of some of `WORDS`. */
export const STATEMENT_WORDS: Words = {
  enter: 'give provide what_is how_much entre_com',
  problem: 'puzzle solve solving solver test case problema',
  program: '',
  for: 'fur',
  has: 'were',
};

export const STATEMENT_PARTS: Parts = {
  TOP: /(?<![^])\^ /,
  /** Where a label may begin. In "Steps to goal: 6" none begins at "goal". */
  BEGIN: /(?<=(?:^| )(?:[\^;.:()-]|(?<!enter [^$:]*),|\d\S*|[LG]|unit|enter|heading|problem|with|for) )/,
  IN_PROMPT: /(?<=enter [^$:]*)/,
  /** Some words of a prompt. */
  LABEL: '[!<:|?|$> WORD]*',
  /** From a prompt to what was typed, which may be on the next line. */
  ANSWER: '[( [!<)|$> WORD]* )] [in unit] <[:|?|=|-|→]* $ ^ | <:|?|=|→|) )> [:|-|)]*>',
  /** From a label to its value. */
  IS: '<&<:|?|→|) )|(|in|IN_PROMPT $> ANSWER | [=|has|-|of]>',
  /** After a value. In "Goal: 6 moves" and "Enter the goal: 1. Fill A" the number is none. */
  END: '&<[.|:] $ | ; | <,|.|)> !<VERB|NUMBER> | ( !<NUMBER> | in | with | enter | goal | capacity | place>',
};
