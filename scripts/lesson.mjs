// Makes a page of each language's lesson: web/text/LANG/lesson.html, with its programs put in.
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { read, root } from "./shell.mjs";

const languages = readdirSync(join(root, "web/text")).filter((name) =>
  existsSync(join(root, "web/text", name, "lesson.html")),
);

/** @param {string} lang @returns {{ tag: string, name: string, app: string, offer: string }} */
const wordsOf = (lang) => JSON.parse(read(`web/text/${lang}/lesson.json`));

/** @param {string} text */
const listing = (text) =>
  `<pre tabindex="0"><code>${text.trimEnd().replaceAll("&", "&amp;").replaceAll("<", "&lt;")}</code></pre>`;

/** @param {string} lang */
function lessonOf(lang) {
  const { tag, app, offer } = wordsOf(lang);
  const article = read(`web/text/${lang}/lesson.html`)
    .replace(/<!-- program: (\w+) -->/g, (_, name) => listing(read(`web/lesson/${name}.cpp`)))
    .replace(/(<leaper-board.*?<\/leaper-board>).*?<\/figcaption>/gs, (figure, board) => {
      const snippet = `<script src="leaper-board.js"></script>\n${board}`;
      return `${figure}\n  <details><summary>${offer}</summary>${listing(snippet)}</details>`;
    });
  const others = languages
    .filter((other) => other !== lang)
    .map((other) => `<a href="lesson-${other}.html" lang="${wordsOf(other).tag}">${wordsOf(other).name}</a>`);
  const logo = /<path[^>]*( d="[^"]*")/.exec(read("public/icon.svg"))?.[1];
  const body = `<header class="lesson-header">
<a class="brand" href="./"><svg viewBox="0 0 100 100" aria-hidden="true"><path fill-rule="evenodd"${logo}/></svg>Leaper</a>
<nav><a href="./">${app}</a>${others.join("")}</nav>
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
