/** Chrome 109, Firefox 115 and Safari 16.4 are the floor. These are the last things that each of them gained. */
export const isSupported = (): boolean =>
  typeof DecompressionStream === "function" &&
  "throwIfAborted" in AbortSignal.prototype &&
  "roundRect" in CanvasRenderingContext2D.prototype &&
  "adoptedStyleSheets" in document;
