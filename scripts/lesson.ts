// Makes a page of each language's lesson: web/text/LANG/lesson.html, with its programs put in.
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { tokensOf } from "../web/view/syntax.js";
import { read, root } from "./shell.mjs";

const languages = readdirSync(join(root, "web/text")).filter((name) =>
  existsSync(join(root, "web/text", name, "lesson.html")),
);

type Words = Record<"tag" | "name" | "views" | "lesson" | "contents" | "offer", string> & {
  modes: Record<string, string>;
};

const wordsOf = (lang: string): Words => JSON.parse(read(`web/text/${lang}/lesson.json`));

const escaped = (text: string) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");

function listing(program: string): string {
  const coloured = (line: string) =>
    tokensOf(line).map(([text, kind]) => (kind ? `<i class="${kind}">${escaped(text)}</i>` : escaped(text)));
  const lines = program
    .trimEnd()
    .split(/\r?\n/)
    .map((line) => `<span class="line">${coloured(line).join("")}</span>`);
  return `<pre class="program" tabindex="0"><code>${lines.join("\n")}</code></pre>`;
}

function lessonOf(lang: string) {
  const { tag, views, modes, lesson, contents, offer } = wordsOf(lang);
  const prose = read(`web/text/${lang}/lesson.html`);
  const chapters = Array.from(
    prose.matchAll(/<h2 id="(\w+)">(.*?)<\/h2>/g),
    ([, id, title]) => `<a href="#${id}">${title}</a>`,
  );
  const article = prose
    .replace("<!-- contents -->", `<nav class="contents" aria-label="${contents}">${chapters.join("")}</nav>`)
    .replace(/<!-- program: (\w+) -->/g, (_, name) => listing(read(`web/lesson/${name}.cpp`)))
    .replace(/(<leaper-board.*?<\/leaper-board>).*?<\/figcaption>/gs, (figure, board) => {
      const snippet = `<script src="leaper-board.js"></script>\n${board.replace("></", ` lang="${tag}"></`)}`;
      return `${figure}\n  <details><summary>${offer}</summary><pre tabindex="0"><code>${escaped(snippet)}</code></pre></details>`;
    });
  const others = languages
    .filter((other) => other !== lang)
    .map((other) => `<a href="lesson-${other}.html" lang="${wordsOf(other).tag}">${wordsOf(other).name}</a>`);
  const tabs = Object.entries(modes).map(
    ([mode, name]) => `<a href="./#open=${mode}&amp;lang=${lang}">${name}</a>`,
  );
  const logo = /<path[^>]*( d="[^"]*")/.exec(read("public/icon.svg"))?.[1];
  const body = `<header>
<a class="brand" href="./#lang=${lang}"><svg viewBox="0 0 100 100" aria-hidden="true"><path fill-rule="evenodd"${logo}/></svg>Leaper</a>
<nav aria-label="${views}">${tabs.join("")}<a href="lesson-${lang}.html" aria-current="page">${lesson}</a></nav>
<div class="row">${others.join("")}</div>
</header>
<main class="lesson">
${article}</main>`;
  const page = `<!doctype html>
<html lang="${tag}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${/<h1>(.*?)</.exec(article)?.[1]} · Leaper</title>
<link rel="icon" href="/icon.svg">
<script vite-ignore src="leaper-board.js"></script>
<script type="module" src="/web/lesson/main.ts"></script>
</head>
<body>
${body}
</body>
</html>
`;
  return { file: `lesson-${lang}.html`, tag, body, page };
}

export const readLessons = () => languages.map(lessonOf);
