// What the command gives back: its output, its complaints and its exit status.
export const EXIT = { answered: 0, failed: 1, badInput: 2, tooLarge: 3 } as const;

/** How a person ends what they type into stdin. */
export const END_OF_INPUT = process.platform === 'win32' ? 'End with Ctrl-Z and Enter.' : 'End with Ctrl-D.';

export function complain(message: string): void {
  process.stderr.write(`four-gallons: ${message}\n`);
}

/** Settles once the output has left, so that a slow reader holds the command back. False if the reader has gone. */
export const write = (output: string): Promise<boolean> =>
  new Promise((resolve) => process.stdout.write(output, (error) => resolve(!error)));

/** A reader that leaves early, as `head` does, is no failure, and neither is a closed stderr. */
export function watchOutput(): void {
  process.stderr.on('error', () => undefined);
  process.stdout.on('error', ({ code, message }: NodeJS.ErrnoException) => {
    if (code === 'EPIPE') return;
    complain(`Cannot write the answer: ${message}`);
    process.exit(EXIT.failed);
  });
}
