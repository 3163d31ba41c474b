// The fenced examples of the docs, each with its page and the heading that it stands under.
import { readdirSync, readFileSync } from "node:fs";

export const PAGES = [
  "README.md",
  "README.zh.md",
  ...readdirSync("docs")
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];

function* examplesOf(page) {
  let heading;
  for (const [, title, kind, code] of readFileSync(page, "utf8").matchAll(
    /^#+ ([^\n]*)|^```(\w*)\n(.*?)^```/gms,
  )) {
    if (title) heading = title;
    else yield { page, heading, kind, code };
  }
}

export const EXAMPLES = PAGES.flatMap((page) => [...examplesOf(page)]);

/** The recipes that cannot run without their framework. */
const FRAMEWORKS = ["VitePress", "React", "reveal.js"];

export const examples = (kind, keep = () => true) =>
  EXAMPLES.filter(
    (example) => example.kind === kind && !FRAMEWORKS.includes(example.heading) && keep(example),
  );

export const recipe = (heading, kind) =>
  EXAMPLES.find((example) => example.heading === heading && example.kind === kind).code;
