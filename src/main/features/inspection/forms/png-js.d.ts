declare module 'png-js' {
  export default class Png {
    constructor(data: Uint8Array);
    readonly width: number;
    readonly height: number;
    /** Red, green, blue and alpha for each pixel. */
    decode(): Promise<Uint8Array>;
  }
}
