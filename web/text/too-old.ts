/** In both languages at once: a browser that is shown this cannot run the code that would choose. */
export const TOO_OLD =
  "Leaper cannot start here. It needs Chrome or Edge 109, Firefox 115, Safari 16.4, or later. " +
  "Leaper 无法在此运行，需要 Chrome 或 Edge 109、Firefox 115、Safari 16.4 或更新的浏览器。";
