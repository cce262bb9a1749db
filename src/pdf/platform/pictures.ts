/** `image` is its name in a paper's content, and `aspect` its width over its height. */
export type Picture =
  { image: string; bytes: Uint8Array<ArrayBuffer>; aspect: number } | { problem: string };
/** A photo by its id, and a signature by its own base64. */
export type Pictures = Map<string, Picture>;
