/** Something that the rules found, as data. It becomes a sentence only where it is shown. */
export interface Fact {
  readonly is: string;
}

interface Failure<F> {
  readonly ok: false;
  readonly error: F;
}

export type Result<T, F> = { readonly ok: true; readonly value: T } | Failure<F>;

export const ok = <T>(value: T): { readonly ok: true; readonly value: T } => ({ ok: true, value });

export const fail = <const F>(error: F): Failure<F> => ({ ok: false, error });

/** For input that the program wrote itself, where a failure is a bug. */
export function unwrap<T>(result: Result<T, unknown>): T {
  if (!result.ok) throw new Error(JSON.stringify(result.error));
  return result.value;
}
