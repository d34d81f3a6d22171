export const EXIT = { answered: 0, failed: 1, badInput: 2, tooLarge: 3 } as const;

export function complain(message: string): void {
  process.stderr.write(`four-gallons: ${message}\n`);
}
