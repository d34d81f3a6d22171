export function heading(text: string): void {
  console.log(`\n${text}`);
}

/** Prints one measurement. A missed target fails the run, once everything has been measured. */
export function report(
  what: string,
  figure: string,
  target?: { readonly text: string; readonly isMet: boolean },
): void {
  const verdict = target ? `  [${target.isMet ? 'meets' : 'MISSES'} ${target.text}]` : '';
  console.log(`  ${what}\n      ${figure}${verdict}`);
  if (target && !target.isMet) process.exitCode = 1;
}

export const ms = (milliseconds: number): string =>
  `${milliseconds < 100 ? Number(milliseconds.toPrecision(2)) : Math.round(milliseconds)} ms`;

export const percentile = (values: readonly number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];
