export interface Failure {
  readonly ok: false;
  /** A sentence for the player. */
  readonly reason: string;
  /** The key of the notation that is at fault, and which of its comma-separated items. */
  readonly field?: string;
  readonly item?: number;
}

export type Result<T> = { readonly ok: true; readonly value: T } | Failure;

export const ok = <T>(value: T): { readonly ok: true; readonly value: T } => ({ ok: true, value });

export const fail = (reason: string, field?: string, item?: number): Failure => ({
  ok: false,
  reason,
  field,
  item,
});

/** For input that the program wrote itself, where a failure is a bug. */
export function unwrap<T>(result: Result<T>): T {
  if (!result.ok) throw new Error(result.reason);
  return result.value;
}
