// All the records of one sort. Each has a key of its own, so damage to one, or another tab's write, spares the rest.
import * as v from 'valibot';
import { FORMAT_VERSION, parseJson, toJson, versionOf } from './format';
import type { Texts } from './texts';

export interface TableHost {
  readonly texts: Texts;
  /** Runs some writes, and then makes room for them and tells the screens. */
  batch<T>(write: () => T): T;
  migrate(): void;
  /** Keeps a record that will not load under another key. */
  setAside(key: string): void;
  /** Protects a record that a newer version of the game has written. */
  leaveNewer(key: string): void;
}

/** Equal for equal records, in whatever order their fields were given. */
const contentOf = (record: object): string =>
  JSON.stringify(record, (_, value: unknown) => {
    if (typeof value === 'bigint') return String(value);
    const isObject = typeof value === 'object' && value !== null && !Array.isArray(value);
    return isObject
      ? Object.fromEntries(Object.entries(value).toSorted(([a], [b]) => (a < b ? -1 : 1)))
      : value;
  });

/** A sort that has only one record, such as the settings, keeps it under the name `''`. */
export class Table<T extends object> {
  private readonly parsed = new Map<string, { readonly text: string; readonly record: T }>();
  private snapshot?: ReadonlyMap<string, T>;

  constructor(
    private readonly host: TableHost,
    readonly folder: string,
    readonly schema: v.GenericSchema<unknown, T>,
  ) {}

  /** The record's name, where the key is one of this table's. */
  nameIn(key: string): string | undefined {
    const isOurs = this.folder.endsWith('/') ? key.startsWith(this.folder) : key === this.folder;
    return isOurs ? key.slice(this.folder.length) : undefined;
  }

  /** Always reads the storage, since the storage event for another tab's write can come late. */
  get(name = ''): T | undefined {
    const known = this.parsed.get(name);
    const text = this.host.texts.read(this.folder + name);
    if (text === (known?.text ?? null)) return known?.record;
    return this.remember(name, text === null ? undefined : this.load(this.folder + name, text));
  }

  /** Starts from what is stored now. `undefined` removes the record. Says whether anything changed. */
  update(name: string, change: (record?: T) => T | undefined): boolean {
    const record = change(this.get(name));
    if (this.holds(name, record)) return false;
    this.host.batch(() => {
      this.host.texts.write(
        this.folder + name,
        record ? toJson({ version: FORMAT_VERSION, ...record }) : null,
      );
      this.remember(name, record);
    });
    return true;
  }

  holds(name: string, record: T | undefined): boolean {
    const known = this.parsed.get(name)?.record;
    return known && record ? contentOf(known) === contentOf(record) : known === record;
  }

  set(name: string, record: T | undefined): void {
    this.update(name, () => record);
  }

  /** For a record that has the right shape, and turns out to break the rules. */
  setAside(name: string): void {
    this.host.batch(() => {
      this.host.setAside(this.folder + name);
      this.get(name);
    });
  }

  /** Reads every record afresh. */
  readAll(keys = this.host.texts.keys()): ReadonlyMap<string, T> {
    const stored = keys.flatMap((key) => this.nameIn(key) ?? []);
    for (const name of new Set([...stored, ...this.parsed.keys()])) this.get(name);
    return this.known();
  }

  /** The records that have been read. It is the same object until one of them changes. */
  known(): ReadonlyMap<string, T> {
    return (this.snapshot ??= new Map([...this.parsed].map(([name, { record }]) => [name, record])));
  }

  private remember(name: string, record: T | undefined): T | undefined {
    const text = record && this.host.texts.read(this.folder + name);
    if (record && text) this.parsed.set(name, { text, record });
    else this.parsed.delete(name);
    this.snapshot = undefined;
    return record;
  }

  private load(key: string, text: string): T | undefined {
    const data = parseJson(text);
    const version = versionOf(data) ?? 0;
    if (version === FORMAT_VERSION) {
      const parsed = v.safeParse(this.schema, data);
      if (parsed.success) return parsed.output;
    } else if (version > FORMAT_VERSION) {
      this.host.leaveNewer(key);
      return undefined;
    } else if (version > 0) {
      // A tab that still runs an older release has written it.
      this.host.migrate();
      const migrated = this.host.texts.read(key);
      if (migrated !== null && migrated !== text) return this.load(key, migrated);
    }
    this.host.setAside(key);
    return undefined;
  }
}
