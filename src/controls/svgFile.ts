// A picture as a file that needs nothing of the page, in the plain SVG that slides and drawing programs read.
import { download } from './download';

const SVG = 'http://www.w3.org/2000/svg';
const FONTS = "Nunito, 'Segoe UI', Helvetica, Arial, sans-serif";
const MARGIN = 8;

/** Written only where they differ from the parent's. */
const INHERITED = [
  'fill',
  'fill-opacity',
  'fill-rule',
  'stroke',
  'stroke-opacity',
  'stroke-width',
  'stroke-dasharray',
  'stroke-dashoffset',
  'stroke-linecap',
  'stroke-linejoin',
  'paint-order',
  'marker-start',
  'marker-end',
  'font-size',
  'font-style',
  'font-weight',
  'text-anchor',
  'visibility',
];

/** Written only where they differ from these. */
const INITIAL: Readonly<Record<string, string>> = {
  opacity: '1',
  'stop-color': '#000000',
  'stop-opacity': '1',
  'clip-path': 'none',
  'dominant-baseline': 'auto',
  'vector-effect': 'none',
};

const PAINTS = [
  ['fill', 'fill-opacity'],
  ['stroke', 'stroke-opacity'],
  ['stop-color', 'stop-opacity'],
];

const OF_THE_PAGE = /^(class|style|role|tabindex|color|aria-.*|data-.*)$/;

type Look = Readonly<Partial<Record<string, string>>>;
type ColourReader = (colour: string) => { readonly hex: string; readonly alpha: number };

/** A computed colour may be in any space. Painting it gives plain RGB. */
function colourReader(): ColourReader {
  const canvas = document.createElement('canvas').getContext('2d', { willReadFrequently: true });
  if (!canvas) throw new Error('There is no canvas to read colours with.');
  const paint = (colour: string): number[] => {
    canvas.clearRect(0, 0, 1, 1);
    canvas.fillStyle = colour;
    canvas.fillRect(0, 0, 1, 1);
    return [...canvas.getImageData(0, 0, 1, 1).data];
  };
  return (colour) => {
    const channels = paint(colour);
    const digits = channels.slice(0, 3).map((channel) => channel.toString(16).padStart(2, '0'));
    return { hex: `#${digits.join('')}`, alpha: channels[3] / 255 };
  };
}

const rounded = (value: number): string => String(Number(value.toFixed(3)));

function lookOf(style: CSSStyleDeclaration, readColour: ColourReader): Look {
  const look = Object.fromEntries(
    [...INHERITED, ...Object.keys(INITIAL)].map((name) => [
      name,
      style.getPropertyValue(name).replace(/"|(\d)px/g, '$1'),
    ]),
  );
  for (const [paint, opacity] of PAINTS) {
    if (!CSS.supports('color', look[paint])) continue;
    const { hex, alpha } = readColour(look[paint]);
    look[paint] = hex;
    look[opacity] = rounded(Number(look[opacity]) * alpha);
  }
  return look;
}

/** Where the element stands in its parent, whether an attribute or a style put it there. */
function transformOf(element: Element, style: CSSStyleDeclaration): string | undefined {
  const parent = element.parentNode;
  if (!(element instanceof SVGGraphicsElement && parent instanceof SVGGraphicsElement)) return undefined;
  if ([style.transform, style.translate, style.rotate, style.scale].every((value) => value === 'none'))
    return undefined;
  const own = element.getScreenCTM();
  const outer = parent.getScreenCTM();
  if (!own || !outer) return undefined;
  const { a, b, c, d, e, f } = outer.inverse().multiply(own);
  return `matrix(${[a, b, c, d, e, f].map(rounded).join(' ')})`;
}

/** Styles become attributes, since the page's security policy allows no style to be written. */
function copyOf(element: Element, inherited: Look, readColour: ColourReader): Element {
  const copy = document.createElementNS(SVG, element.localName);
  const style = getComputedStyle(element);
  const look = lookOf(style, readColour);
  for (const { name, value } of element.attributes)
    if (!OF_THE_PAGE.test(name) && !(name in look)) copy.setAttribute(name, value);
  for (const [name, value] of Object.entries(look))
    if (value && value !== (INITIAL[name] ?? inherited[name])) copy.setAttribute(name, value);
  const transform = transformOf(element, style);
  if (transform) copy.setAttribute('transform', transform);

  for (const child of element.childNodes) {
    if (child instanceof Text) copy.append(child.data);
    else if (child instanceof SVGElement && getComputedStyle(child).display !== 'none')
      copy.append(copyOf(child, look, readColour));
  }
  return copy;
}

/** The view box, with whatever the page lets spill out of it. */
function frameOf(svg: SVGSVGElement): Record<'x' | 'y' | 'width' | 'height', number> {
  const view = svg.hasAttribute('viewBox')
    ? svg.viewBox.baseVal
    : new DOMRect(0, 0, svg.clientWidth, svg.clientHeight);
  const boxes = getComputedStyle(svg).overflow === 'visible' ? [view, svg.getBBox()] : [view];
  const left = Math.floor(Math.min(...boxes.map(({ x }) => x))) - MARGIN;
  const top = Math.floor(Math.min(...boxes.map(({ y }) => y))) - MARGIN;
  const right = Math.ceil(Math.max(...boxes.map(({ x, width }) => x + width))) + MARGIN;
  const bottom = Math.ceil(Math.max(...boxes.map(({ y, height }) => y + height))) + MARGIN;
  return { x: left, y: top, width: right - left, height: bottom - top };
}

function setAttributes(element: Element, values: Readonly<Record<string, string | number>>): void {
  for (const [name, value] of Object.entries(values)) element.setAttribute(name, String(value));
}

function fileOf(svg: SVGSVGElement): string {
  const copy = copyOf(svg, {}, colourReader());
  const frame = frameOf(svg);
  const { x, y, width, height } = frame;
  copy.removeAttribute('transform');
  setAttributes(copy, { viewBox: [x, y, width, height].join(' '), width, height, 'font-family': FONTS });

  // Dark lettering must stay legible on a dark slide.
  const paper = document.createElementNS(SVG, 'rect');
  setAttributes(paper, { ...frame, fill: '#ffffff', 'fill-opacity': 1, stroke: 'none' });
  copy.prepend(paper);
  if (svg.ariaLabel) {
    const title = document.createElementNS(SVG, 'title');
    title.append(svg.ariaLabel);
    copy.prepend(title);
  }
  return `<?xml version="1.0" encoding="UTF-8"?>\n${new XMLSerializer().serializeToString(copy)}\n`;
}

/** With no fade, or the colours read would still be the last theme's. */
function setThemeAtOnce(theme: string | undefined): void {
  document.documentElement.dataset.theme = theme;
  for (const animation of document.getAnimations())
    if (animation instanceof CSSTransition) animation.finish();
}

/** Saves a picture that is on the screen as `name`.svg, in the light theme. Its `aria-label` becomes its title. */
export function downloadSvg(svg: SVGSVGElement, name: string): void {
  const { theme } = document.documentElement.dataset;
  setThemeAtOnce('light');
  try {
    download(`${name}.svg`, 'image/svg+xml', fileOf(svg));
  } finally {
    setThemeAtOnce(theme);
  }
}
