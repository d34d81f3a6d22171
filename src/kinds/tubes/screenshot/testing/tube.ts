// One tube of a made-up game. The origin is the middle of its bottom.
import type { SKRSContext2D as Pen } from '@napi-rs/canvas';
import { HIDDEN_INK, PALETTES, type Look, type Tube } from './look';

export interface Measures {
  readonly width: number;
  /** From one unit to the next. */
  readonly pitch: number;
  /** Above the top unit, in units. */
  readonly headroom: number;
  /** The outline's width. */
  readonly line: number;
  readonly tint: number;
}

function traceGlass(pen: Pen, { shape }: Look, width: number, height: number, bottom = 0): void {
  const half = width / 2;
  const foot = shape === 'tapered' ? 0.86 * half : half;
  const corner = {
    round: 1,
    lipped: 1,
    open: 1,
    square: 0.05,
    bottle: 0.4,
    jar: 0.6,
    tapered: 0.3,
    pointed: 0,
    waisted: 0.4,
  }[shape];
  const hasNeck = shape === 'bottle' || shape === 'jar';
  const shoulder = shape === 'jar' ? 0.6 * half : 0;
  pen.beginPath();
  if (hasNeck) {
    pen.moveTo(-0.4 * half, -height - 1.2 * half);
    pen.lineTo(-0.4 * half, -height - 0.6 * half);
    pen.quadraticCurveTo(-half, -height - shoulder, -half, -height);
  } else pen.moveTo(-half, -height);
  if (shape === 'waisted') pen.quadraticCurveTo(-0.7 * half, -height / 2, -half, bottom - half);
  if (shape === 'pointed') {
    pen.lineTo(-half, bottom - 0.5 * half);
    pen.lineTo(0, bottom);
    pen.lineTo(half, bottom - 0.5 * half);
  } else {
    pen.arcTo(-foot, bottom, 0, bottom, corner * half);
    pen.arcTo(foot, bottom, half, -height, corner * half);
  }
  if (shape === 'waisted') {
    pen.lineTo(half, bottom - half);
    pen.quadraticCurveTo(0.7 * half, -height / 2, half, -height);
  }
  pen.lineTo(half, -height);
  if (hasNeck) {
    pen.quadraticCurveTo(half, -height - shoulder, 0.4 * half, -height - 0.6 * half);
    pen.lineTo(0.4 * half, -height - 1.2 * half);
  }
  if (shape !== 'open') pen.closePath();
}

function drawMark(pen: Pen, ink: string, y: number, radius: number): void {
  pen.fillStyle = '#fffd';
  if (ink === HIDDEN_INK) {
    pen.font = `bold ${3 * radius}px Lettering`;
    pen.fillText('?', 0, y);
    return;
  }
  const index = PALETTES.flat().indexOf(ink);
  const corners = 3 + (index % 5);
  pen.beginPath();
  for (let corner = 0; corner < corners; corner++) {
    const angle = index + (2 * Math.PI * corner) / corners;
    pen.lineTo(radius * Math.sin(angle), y + radius * Math.cos(angle));
  }
  pen.fill();
}

/** Lights and shades the path that was last traced. */
function shade(pen: Pen, light: ReturnType<Pen['createLinearGradient']>, stops: readonly string[]): void {
  for (const [at, stop] of stops.entries()) light.addColorStop(at / (stops.length - 1), stop);
  pen.fillStyle = light;
  pen.fill();
}

function drawBall(pen: Pen, { finish }: Look, y: number, { width }: Measures): void {
  const radius = 0.4 * width;
  pen.arc(0, y, radius, 0, 7);
  pen.fill();
  if (['shaded', 'curved', 'deep', 'graded'].includes(finish))
    shade(pen, pen.createRadialGradient(-0.3 * radius, y - 0.4 * radius, 0, 0, y, radius), [
      '#fff8',
      '#8880',
      '#0006',
    ]);
  if (finish === 'ruled' || finish === 'lined') pen.stroke();
  if (finish !== 'gloss' && finish !== 'blocks') return;
  // A spot of light, or a billiard ball's disc.
  pen.beginPath();
  if (finish === 'gloss') pen.arc(-0.35 * radius, y - 0.4 * radius, 0.25 * radius, 0, 7);
  else pen.arc(0, y, 0.42 * radius, 0, 7);
  pen.fillStyle = '#fffe';
  pen.fill();
}

function drawLayer(
  pen: Pen,
  { finish }: Look,
  y: number,
  { width, pitch }: Measures,
  isBottom: boolean,
): void {
  const top = y - pitch / 2;
  if (finish === 'blocks') pen.roundRect(-0.4 * width, top + 3, 0.8 * width, pitch - 6, 0.1 * width);
  else pen.rect(-width / 2, top, width, pitch + (finish === 'lined' ? -3 : isBottom ? 20 : 1));
  if (finish === 'curved' || finish === 'deep') pen.ellipse(0, top + pitch, width / 2, 0.12 * width, 0, 0, 7);
  pen.fill();
  const across = pen.createLinearGradient(-width / 2, 0, width / 2, 0);
  if (finish === 'shaded') shade(pen, across, ['#fff8', '#8880', '#0006']);
  if (finish === 'deep') shade(pen, across, ['#0005', '#fff3', '#8880', '#0001', '#0006']);
  if (finish === 'graded') shade(pen, pen.createLinearGradient(0, top, 0, top + pitch), ['#fff3', '#0002']);
}

function drawUnits(pen: Pen, look: Look, { size, units }: Tube, measures: Measures, lift: number): void {
  const { width, pitch } = measures;
  const middleOf = (slot: number): number => -lift - (slot + 0.5) * pitch;
  pen.strokeStyle = '#222';
  pen.lineWidth = 3;
  for (const [slot, ink] of units.entries()) {
    const y = middleOf(slot);
    pen.fillStyle = ink;
    pen.beginPath();
    if (look.isBalls) drawBall(pen, look, y, measures);
    else drawLayer(pen, look, y, measures, slot === 0);
    if (ink === HIDDEN_INK || look.hasSymbols) drawMark(pen, ink, y, 0.22 * Math.min(width, pitch));
  }
  if (look.isBalls) return;
  for (let slot = 1; slot < size && look.finish === 'ruled'; slot++)
    pen.strokeRect(-width / 2, middleOf(slot - 0.5), width, 0);
  for (const ink of look.finish === 'deep' && units.length > 0 ? [units[units.length - 1], '#fff5'] : []) {
    pen.fillStyle = ink;
    pen.beginPath();
    pen.ellipse(0, middleOf(units.length - 0.5), width / 2, 0.12 * width, 0, 0, 7);
    pen.fill();
  }
  pen.fillStyle = '#fff6';
  const phase = PALETTES.flat().indexOf(units[0]);
  for (let bubble = 0; bubble < 2 * units.length && look.hasBubbles; bubble++) {
    pen.beginPath();
    pen.arc(0.3 * width * Math.sin(phase + 5 * bubble), middleOf(bubble / 2 - 0.3), 0.05 * width, 0, 7);
    pen.fill();
  }
}

export function drawTube(pen: Pen, look: Look, tube: Tube, measures: Measures): void {
  const { width, pitch, headroom, line, tint } = measures;
  const { glass, shape } = look;
  const isThick = !look.isBalls && (glass === 'thick' || glass === 'double');
  const base = isThick && glass === 'double' ? 0.14 * width : 0;
  const lift = look.isBalls ? (shape === 'pointed' ? 0.18 : 0.08) * width : base;
  const height = lift + (tube.size + headroom) * pitch;
  const tints = {
    thick: '#8aa8ff30',
    double: '#8aa8ff40',
    bare: '#80808040',
    opaque: look.isLight ? '#fff' : '#c4cfe0',
  };
  traceGlass(pen, look, width, height);
  pen.fillStyle = glass === 'outlined' || glass === 'glowing' ? `rgba(255, 255, 255, ${tint})` : tints[glass];
  pen.fill();

  pen.save();
  if (isThick) traceGlass(pen, look, 0.82 * width, height, -base);
  pen.clip();
  drawUnits(pen, look, tube, measures, lift);
  pen.fillStyle = '#fff6';
  if (look.finish === 'gloss' || look.finish === 'deep')
    pen.fillRect(-0.34 * width, -0.92 * height, 0.11 * width, 0.6 * height);
  pen.restore();

  pen.save();
  traceGlass(pen, look, width, height);
  pen.strokeStyle = pen.fillStyle = look.isLight ? '#4a4458' : '#c9ccd4';
  pen.lineWidth = line;
  pen.shadowColor = '#5ab4ff';
  pen.shadowBlur = glass === 'glowing' ? 12 : 0;
  if (glass !== 'bare') pen.stroke();
  if (shape === 'lipped') pen.fillRect(-0.58 * width, -height - 8, 1.16 * width, 14);
  const isFinished = tube.units.length === tube.size && new Set(tube.units).size === 1;
  pen.fillStyle = '#b9814a';
  if (isFinished && shape === 'lipped')
    pen.fillRect(-0.4 * width, -height - 0.3 * width, 0.8 * width, 0.45 * width);
  pen.restore();
}

/** The extra tube that an advert would unlock. */
export function drawAdvert(pen: Pen, look: Look, size: number, measures: Measures): void {
  const { width, pitch } = measures;
  const units = look.advert === 'short' ? 1 : size;
  pen.globalAlpha = look.advert === 'short' ? 1 : 0.6;
  pen.setLineDash(look.advert === 'plus' ? [18, 10] : []);
  drawTube(pen, look, { size: units, units: [] }, measures);
  pen.setLineDash([]);
  pen.globalAlpha = 1;
  const y = (-(units + measures.headroom) * pitch) / 2;
  pen.fillStyle = pen.strokeStyle = '#e8b820';
  pen.lineWidth = 0.07 * width;
  if (look.advert === 'plus') {
    pen.strokeRect(-0.2 * width, y, 0.4 * width, 0);
    pen.strokeRect(0, y - 0.2 * width, 0, 0.4 * width);
    return;
  }
  pen.fillRect(-0.25 * width, y - 0.1 * width, 0.5 * width, 0.36 * width);
  pen.strokeRect(-0.14 * width, y - 0.3 * width, 0.28 * width, 0.3 * width);
}

/** What a tube stands on. `step` is the distance to the next. */
export function drawStand(
  pen: Pen,
  look: Look,
  number: number,
  step: number,
  { width }: Measures,
  height: number,
): void {
  pen.beginPath();
  if (look.stand === 'shelf') {
    pen.fillStyle = '#8a6038';
    pen.fillRect(-step / 2 - 1, 4, step + 2, 22);
  } else if (look.stand === 'label') {
    pen.fillStyle = look.isLight ? '#333' : '#ddd';
    pen.font = `bold ${0.4 * width}px Lettering`;
    pen.fillText(String(number), 0, 0.35 * width);
  } else if (look.stand === 'shadow') {
    pen.fillStyle = '#0005';
    pen.ellipse(0, 0.06 * width, 0.6 * width, 0.14 * width, 0, 0, 7);
  } else if (look.stand === 'card') {
    pen.fillStyle = '#fff2';
    pen.roundRect(-0.47 * step, -height - 0.2 * width, 0.94 * step, height + 0.4 * width, 16);
  }
  pen.fill();
}

export function drawReflection(pen: Pen, look: Look, tube: Tube, measures: Measures): void {
  const { width } = measures;
  pen.save();
  pen.beginPath();
  pen.rect(-width, 6, 2 * width, 0.45 * width);
  pen.clip();
  pen.transform(1, 0, 0, -1, 0, 8);
  pen.globalAlpha = 0.2;
  drawTube(pen, look, tube, measures);
  pen.restore();
}
