import { join } from "node:path";
import { normalizePath, type Plugin } from "vite";
import { readLessons } from "../lesson.js";
import { root } from "../shell.mjs";
import { EMBED } from "./embed.js";

const pathOf = (file: string) => normalizePath(join(root, file));
const pageAt = (path: string) => readLessons().find(({ file }) => pathOf(file) === path)?.page;

/** The lesson's pages, which are put together from web/text/ and exist as no file. */
export const lessonPages = (): Plugin => ({
  name: "lesson-pages",
  config: () => ({
    build: {
      rolldownOptions: { input: ["index.html", ...readLessons().map(({ file }) => file)].map(pathOf) },
    },
  }),
  resolveId: { filter: { id: /lesson-\w+\.html$/ }, handler: (id) => id },
  load: { filter: { id: /lesson-\w+\.html$/ }, handler: pageAt },
  configureServer(server) {
    server.middlewares.use(({ url = "" }, response, next) => {
      const page = url.startsWith("/lesson-") && pageAt(pathOf(url.replace(/\?.*/, "")));
      if (!page) return next();
      // From its sources, the element reloads as it is edited.
      const live = page.replace(`vite-ignore src="${EMBED}"`, 'type="module" src="/web/element/index.ts"');
      server
        .transformIndexHtml(url, live)
        .then((html) => response.setHeader("content-type", "text/html").end(html))
        .catch(next);
    });
  },
  handleHotUpdate({ file, server }) {
    if (/lesson\.(html|json)$|\/lesson\/\w+\.cpp$/.test(file)) server.hot.send({ type: "full-reload" });
  },
});
