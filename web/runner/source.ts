import { fault } from "../model/error.js";
import { runText } from "../text/index.js";

const MOST_KILOBYTES = 256;

export function checkSourceLength(bytes: number): void {
  if (bytes > MOST_KILOBYTES * 1024)
    throw fault("too-large", (_, lang) => runText[lang].tooLong(MOST_KILOBYTES), { field: "source" });
}
