// "Impossible" counts only where it is the answer: a sentence of its own, in a text that is not about something else.
import type { TextLine } from './list';
import { folded } from './templates';

const anyOf = (...patterns: readonly string[]): string => `(?:${patterns.join('|')})`;

const SUBJECT = anyOf(
  '(?:the |this |that )?(?:given )?(?:puzzle|problem|goal|target|task|solution|it|this)(?: state| amount| volume)?(?: of)?',
  '(?:este|el|o|dieses|das) (?:reto|problema|desafio|objetivo|ratsel|problem|ziel)',
  'es|e',
);
/** What may be said of the puzzle's numbers: "5 litres", "(2, 0)". */
const AMOUNT = String.raw`(?: ?(?:exactly )?[(\d][\d, )]{0,20}(?:l|lit\w+|gal\w+|units?)?)?`;
/** "Measure 5 litres", and not "get my program to run". */
const TO_SOLVE = `${anyOf('measure|reach|solve|get|obtain|achieve|make|medir|obtener|obter|alcanzar|resolver')}(?: ${anyOf(
  String.raw`exact|\(?\d|(?:the|this|that) (?:goal|target|desired|required|given|amount|puzzle)|el objetivo|o objetivo`,
)}.*)?`;

const CLAIM = anyOf(
  '-1',
  `(?:(?:${SUBJECT})?${AMOUNT}(?: ?is| ist|'s| es| e)? ?)${anyOf(
    'impossible|unsolvable|unreachable|not (?:possible|solvable|reachable|achievable|measurable)',
    "(?:can ?not|can't|could not) be (?:done|solved|reached|measured|achieved|obtained)",
    'imposible|impossivel|unmoglich|unlosbar|nicht (?:moglich|losbar|erreichbar)',
  )}(?: (?:to |de )?${TO_SOLVE})?`,
  `(?:(?:${SUBJECT}) has |there is |there's |there are )?no (?:possible |valid |feasible )?(?:solutions?|path|way(?= to))(?: (?:is |was )?(?:exists?|found|possible|available))?(?: to ${TO_SOLVE})?`,
  "(?:a |the )?solution (?:not found|does not exist|doesn't exist)",
  `(?:you |we )?(?:can ?not|can't) (?=\\w+ \\S)${TO_SOLVE}`,
  `(?:(?:${SUBJECT}) )?(?:no|nao) (?:hay|tiene|existe|se encontro|ha|tem) (?:una |uma )?(?:solucion|solucao)(?: posible| possivel)?`,
  `(?:no es posible|nao e possivel|no se puede)(?: ${TO_SOLVE})?|sin solucion|sem solucao|nenhuma solucao(?: encontrada)?`,
  `(?:es gibt |(?:${SUBJECT}) hat )?keine losung(?: gefunden| moglich| vorhanden)?|es geht nicht`,
  '(?:这道题|此题|该问题|问题)?(?:无解|没有解|不可能|无法(?:实现|完成|量出|得到|达到).*)',
);

const LABEL = String.raw`(?:(?:result|answer|output|solution|sorry|no|case ?#?\d+|resultado|respuesta|resposta|ergebnis|antwort|结果|答案)[:,] ?|(?:enter|input)\b.{0,200}: ?)*`;
/** A reason may follow, as a clause or as further sentences. */
const REASON = String.raw`(?:[.!。]*|[.!。:,;] ?.*| (?:\(|- |(?:because|since|as|with|using|for|from|porque|con|com|weil|mit) ).*)`;
const ANSWER = new RegExp(`^${LABEL}${CLAIM}${REASON}$|"status":"impossible"`);
const LONGEST_ANSWER = 1000;

const plain = ({ text }: TextLine): string =>
  folded(text.slice(0, LONGEST_ANSWER)).toLowerCase().replaceAll('**', '').trim();

/** The line that says so, if any. */
export const claimOfImpossible = (lines: readonly TextLine[]): TextLine | undefined =>
  lines.find(
    (line) => line.read.claims.length < 3 && ANSWER.test(plain(line)) && !/^-1[.,:;]? ?\d/.test(plain(line)),
  );

const SOURCE_CODE =
  /[{};]$|^(?:def|if|else|elif|for|while|return|import|class|public|#include)\b.*[:()<]|^return\b|\bprint\w*\(|"""|\/\*/;
const TROUBLE =
  /\b(?:\w*error|erro|fehler|exception|traceback|warning|fault|crash\w*|bug|todo|implemented|timed? ?out|out of|denied|file|command|expected|my|me|i|maybe|perhaps|but|actually|can be (?:done|solved))\b|错误/;

/** A line that shows the text to be source code, an error's report or an excuse, and so no answer. */
export const signOfNoAnswer = (lines: readonly TextLine[]): TextLine | undefined =>
  lines.find(
    (line) =>
      !line.text.includes('"status":') && (SOURCE_CODE.test(plain(line)) || TROUBLE.test(plain(line))),
  );
