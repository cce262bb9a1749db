/** `image` is its name in the PDF's content, and `aspect` is its width divided by its height. */
export type Picture =
  { image: string; bytes: Uint8Array<ArrayBuffer>; aspect: number } | { problem: string };
/** Keyed by a photo's id, or by a signature's base64. */
export type Pictures = Map<string, Picture>;
