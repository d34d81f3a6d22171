/** A message of the catalogue, as `msg` makes it. */
interface MessageDescriptor {
  readonly id: string;
}

/** Where a puzzle is played. */
export type SceneryName =
  | 'park'
  | 'temple'
  | 'cellar'
  | 'workshop'
  | 'garden'
  | 'market'
  | 'harbour'
  | 'fair'
  | 'desert'
  | 'studio'
  | 'apothecary'
  | 'summit'
  | 'stand'
  | 'classroom'
  | 'cat'
  | 'tearoom'
  | 'vineyard'
  | 'farm'
  | 'carousel'
  | 'cave';

export interface Level {
  readonly name: MessageDescriptor;
  /** What the world knows the puzzle as. It stands above the goal. */
  readonly knownAs?: MessageDescriptor;
  readonly flavour: MessageDescriptor;
  /** What there was to find out, for after the win. It speaks of the puzzle, as the player's moves may have been others. */
  readonly discovery?: MessageDescriptor;
  /** In canonical form, so that it matches a puzzle's identity. */
  readonly notation: string;
  readonly seconds?: number;
  /** Where its story is not set in its chapter's scenery. */
  readonly scenery?: SceneryName;
  /** Par would give a trap away, so it shows only after a win. */
  readonly hidesPar?: boolean;
  /** For a win over par, in place of the discovery: what the trap was. The short way is shown with it. */
  readonly trap?: MessageDescriptor;
  /** It may have no solution. The player may call it impossible, and a right call wins it. */
  readonly mayBeImpossible?: boolean;
}

export interface Chapter<L extends Level = Level> {
  readonly title: MessageDescriptor;
  readonly idea: MessageDescriptor;
  /** Said once every level is won. */
  readonly ending?: MessageDescriptor;
  /** Without one, each level is played where any puzzle like it would be. */
  readonly scenery?: SceneryName;
  readonly levels: readonly L[];
}
