// Paints a drawing on the page into a PNG file, shape by shape. The content security policy allows no image from a
// `blob:` or `data:` address, so the browser cannot be asked to do it.

const SHAPES = 'path, rect, circle, ellipse, text';

function outlineOf(shape: SVGGraphicsElement): Path2D {
  const outline = new Path2D(shape.getAttribute('d') ?? undefined);
  const { x, y, width, height } = shape.getBBox();
  if (shape instanceof SVGRectElement) outline.roundRect(x, y, width, height, shape.rx.baseVal.value);
  else if (!(shape instanceof SVGPathElement))
    outline.ellipse(x + width / 2, y + height / 2, width / 2, height / 2, 0, 0, 2 * Math.PI);
  return outline;
}

/** A paint such as `url(#ink) black` has its plain colour last. */
const colourOf = (value: string): string => value.replace(/^url\([^)]*\)\s*/, '');

function paint(context: OffscreenCanvasRenderingContext2D, shape: SVGGraphicsElement): void {
  const style = getComputedStyle(shape);
  context.globalAlpha = Number(style.opacity);
  context.fillStyle = colourOf(style.fill);
  if (shape instanceof SVGTextElement) {
    const { x, y } = shape.getStartPositionOfChar(0);
    context.font = `${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
    context.fillText(shape.textContent, x, y);
    return;
  }
  const outline = outlineOf(shape);
  if (style.fill !== 'none') context.fill(outline);
  if (style.stroke === 'none') return;
  context.strokeStyle = colourOf(style.stroke);
  context.lineWidth = parseFloat(style.strokeWidth);
  context.setLineDash(style.strokeDasharray.match(/[\d.]+/g)?.map(Number) ?? []);
  context.stroke(outline);
}

export async function pngOf(drawing: SVGSVGElement, name: string): Promise<File> {
  const { width, height } = drawing.viewBox.baseVal;
  const canvas = new OffscreenCanvas(width, height);
  const context = canvas.getContext('2d');
  const fromScreen = DOMMatrix.fromMatrix(drawing.getScreenCTM() ?? undefined).inverse();
  if (context) {
    context.lineCap = 'round';
    context.lineJoin = 'round';
    for (const shape of drawing.querySelectorAll<SVGGraphicsElement>(SHAPES)) {
      context.setTransform(fromScreen.multiply(shape.getScreenCTM() ?? undefined));
      paint(context, shape);
    }
  }
  return new File([await canvas.convertToBlob()], name, { type: 'image/png' });
}
