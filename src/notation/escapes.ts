// Percent-encoding for the free text in a link: its title and a pupil's name.

/** Punctuation is encoded too, because a mail or chat app may take it for the end of the link. */
export const encoded = (text: string): string =>
  encodeURIComponent(text.replace(/\p{Cs}/gu, '')).replace(
    /[!'()*._~-]/g,
    (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`,
  );

/** Unlike `decodeURIComponent` it never throws, and unlike a form it keeps a plus sign. */
export const decoded = (text: string): string =>
  new URLSearchParams(`text=${text.replaceAll('+', '%2B').replaceAll('&', '%26')}`).get('text') ?? text;

/** Decodes a title or a name, without the characters that break a line or change its direction. */
export const cleanText = (text: string): string =>
  decoded(text)
    .replace(/[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu, ' ')
    .trim();
