// "Impossible" counts only where it is the answer: a clause of its own, in a text that is about the puzzle.
import { has, hasMove, isHeading } from './lines';
import { folded, numbersIn } from './templates';
import type { TextLine } from './text';

const anyOf = (...patterns: readonly string[]): string => `(?:${patterns.join('|')})`;

const SUBJECT = anyOf(
  '(?:the |this |that )?(?:given )?(?:puzzle|problem|goal|target|task|solution|it|this)(?: state| amount| volume)?(?: of)?',
  '(?:este|el|o|dieses|das) (?:reto|problema|desafio|objetivo|ratsel|problem|ziel)',
  'es|e',
);
/** What may be said of the puzzle's numbers: "5 litres", "(2, 0)". */
const AMOUNT = String.raw`(?: ?(?:exactly )?[(\d][\d, )]{0,20}(?:l|lit\w+|gal\w+|units?)?(?: of water)?)?`;
/** "Measure 5 litres", and not "get my program to run". */
const TO_SOLVE = `${anyOf('measure|reach|solve|get|obtain|achieve|make|find|medir|obtener|obter|alcanzar|resolver|encontrar')}(?: ${anyOf(
  '(?:the|this|that) (?:(?:goal|target|desired|required|given|amount|puzzle|state) ?)+|(?:el|o) objetivo|(?:a|un?m?a) solu\\w+',
)})?${AMOUNT}`;

const CLAIM = anyOf(
  `(?:(?:${SUBJECT})?${AMOUNT}(?: ?is| ist|'s| es| e)? ?)${anyOf(
    'impossible|unsolvable|unreachable|not (?:possible|solvable|reachable|achievable|measurable)',
    "(?:can ?not|can't|could not) be (?:done|solved|reached|measured|achieved|obtained)",
    'imposible|impossivel|unmoglich|unlosbar|nicht (?:moglich|losbar|erreichbar)',
  )}(?: (?:to |de )?${TO_SOLVE})?`,
  `(?:(?:${SUBJECT}) has |there is |there's |there are )?no (?:possible |valid |feasible )?(?:solutions?|path|way(?= to))(?: (?:is |was |can be |could be )?(?:exists?|found|possible|available))?(?: to (?:${TO_SOLVE}|${SUBJECT}))?`,
  "(?:a |the )?solution (?:not found|does not exist|doesn't exist)",
  `(?:you |we )?(?:can ?not|can't|unable to) (?=\\w+ \\S)${TO_SOLVE}`,
  `(?:(?:${SUBJECT}) )?(?:no|nao) (?:hay|tiene|existe|se encontro|ha|tem) (?:una |uma )?(?:solucion|solucao)(?: posible| possivel)?`,
  `(?:no es posible|nao (?:e|foi) possivel|no se puede)(?: ${TO_SOLVE})?|sin solucion|sem solucao|nenhuma solucao(?: encontrada)?`,
  `(?:es gibt |(?:${SUBJECT}) hat )?keine losung(?: gefunden| moglich| vorhanden)?|es geht nicht`,
  '(?:这道题|此题|该问题|问题)?(?:无解|没有解(?:决方案)?|不可能|无法(?:实现|完成|量出|得到|达到)[\\d 升水目标]*)',
);

/** A reason may stand before the claim or after it. */
const ANSWER = new RegExp(
  `"status":"impossible"|^(?:(?:result|answer|output|case|enter|input)\\b.*: ?)?-1$|(?:^[^\\w#]*|[.:,;。] ?(?:so |therefore |hence )?)${CLAIM}(?=\\W*$| ?[.!。:,;(]| (?:-|because|since|as|with|using|for|from|porque|con|com|weil|mit) )`,
);
const LONGEST_ANSWER = 1000;

const plain = ({ text }: TextLine): string =>
  folded(text.slice(0, LONGEST_ANSWER)).toLowerCase().replaceAll('**', '').trim();

/** The line that says so, if any. "Depth 2: no solution" and "Fill A: impossible" speak only of one try. */
export const claimOfImpossible = (lines: readonly TextLine[]): TextLine | undefined =>
  lines.find(
    (line) =>
      !hasMove(line.read) &&
      !line.read.shape.startsWith('^ counter ') &&
      line.read.claims.length < 3 &&
      ANSWER.test(plain(line)),
  );

/** "For 3 5 7", or "with jugs of 3 and 5", but not "with 2 jugs". */
const TASK =
  /\b(?:for|with|using|con|com|para|fur|mit) (?:jugs? (?:of )?)?\(?\d+(?! jugs)(?:(?:, ?| and | )\d+)*/g;

/** The numbers by which an answer says what it answers, apart from those of its reason. */
export function numbersOfTask(answer: TextLine): number[] {
  const text = plain(answer);
  const claim = new RegExp(CLAIM).exec(text)?.[0];
  return [claim, ...(text.match(TASK) ?? [])].flatMap((part) => numbersIn(part));
}

const SOURCE_CODE =
  /^(?:def|if|else|elif|for|while|import|class|public|#include)\b.*[:{>]$|^return\b|\bprint\w{0,2}\(|"""|\/\*| :- /;

export const isSourceCode = ({ text }: TextLine): boolean => SOURCE_CODE.test(text.trim());

const TROUBLE = [
  /[{};]$|["']\)|\b(?:exit status|code):?$|^solution found|\b(?:stub|overflow|by zero|(?:interrupt|abort|compil)\w*)\b/,
  /\b(?:\w*error|erro|fehler|exception|traceback|warning|fault|crash\w*|bug|todo|implemented|timed? ?out|out of|limit|invalid|denied|file|command)\b|错误/,
  /\b(?:expected|should|must be (?:pos|int)\w+|answers|my|me|i|maybe|perhaps|but|actually|can be (?:done|solved))\b/,
];
/** What a reason speaks of. */
const PUZZLE_TALK =
  /\b(?:[gm]cd|mdc|ggt|divi[ds]|multipl|even\b|odd\b|jug|lit[er]|gal|water|capacit|amount|given|reachable|jarr|cantidad|quantidade|menge|vielfach|teil|krug|dis[ck]|peg|scheibe|tub[eo]|colou?r)|[壶升倍盘]|公约数/;
const SMALL_TALK =
  /^(?:enter|input)\b.*:|\b(?:result|answer|output|solution|[bd]fs|search|exhausted|complete|sorry|case|with|for|from|the|initial|state|and|target|goal|resultado|respuesta|resposta|ergebnis|antwort)\b|结果|答案/g;

const isOffTopic = (text: string): boolean =>
  !PUZZLE_TALK.test(text) && /\p{L}{3}|\p{sc=Han}/u.test(text.replace(SMALL_TALK, ''));

/** A line that shows the text to be source code, an error's report or an excuse, and so no answer. */
export function signOfNoAnswer(lines: readonly TextLine[], answer: TextLine): TextLine | undefined {
  return lines.find((line) => {
    const text = plain(line);
    const { read } = line;
    if (text.includes('"status":')) return false;
    if (isSourceCode(line) || TROUBLE.some((sign) => sign.test(text))) return true;
    if (line === answer) return text.endsWith('?') || isOffTopic(text.replace(ANSWER, ' '));
    // What a shell prints afterwards is harmless, but prose above the answer may tell why the program stopped.
    const isProse = line.number < answer.number && read.leftover.includes('~') && !text.includes(':');
    return (isProse || has(read, 'not') || (read.leftover !== '' && !isHeading(read))) && isOffTopic(text);
  });
}
