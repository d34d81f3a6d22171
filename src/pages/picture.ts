// Turns a rendered screen into a picture of itself, which the content security policy allows.

const ENTITIES: Readonly<Record<string, string>> = { amp: '&', lt: '<', gt: '>', quot: '"', '#x27': "'" };

const unescaped = (text: string): string => text.replace(/&([#\w]+);/g, (_, name: string) => ENTITIES[name]);

/** The policy refuses a `style` attribute, so each becomes a rule in a sheet. */
export class InlineStyles {
  private readonly numbers = new Map<string, number>();

  moveOutOf(html: string): string {
    return html.replace(/ style="([^"]*)"/g, (_, style: string) => {
      const number = this.numbers.get(style) ?? this.numbers.size;
      this.numbers.set(style, number);
      return ` data-style="${number}"`;
    });
  }

  rules(): string[] {
    return [...this.numbers].map(([style, number]) => `[data-style="${number}"]{${unescaped(style)}}`);
  }
}

/** A button answers only to a pointer until the game comes, so keyboards, screen readers and tests pass it by. */
export const asPicture = (html: string): string =>
  html
    .replace(/ data-testid="[^"]*"/g, '')
    .replace(/<button[^>]*>/g, (tag) =>
      tag
        .replace(/ tabindex="[^"]*"/, '')
        .replace(/ aria-label="[^"]*"/, (label) => (/ data-(place|move)=/.test(tag) ? '' : label))
        .replace('<button', '<button aria-hidden="true" tabindex="-1"'),
    )
    // Most of a drawing's bytes are digits that no screen could show.
    .replace(/\d+\.\d{3,}(?:e-\d+)?/g, (number) =>
      String(Number(Number(number).toFixed(Number(number) < 3 ? 3 : 1))),
    );
