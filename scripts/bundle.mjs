// Writes dist/ from the committed core. An install from git runs this, so it installs nothing.
import { chmodSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build, mergeConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { lessons } from "./lesson.mjs";
import { customElementsManifest } from "./manifest.mjs";
import { fail, read, root, run } from "./shell.mjs";

// Whatever the shell says: under any other value, Vite would bundle lit-html's development build.
process.env.NODE_ENV = "production";

const EMBED_LIMIT = 60_000;
const BANNER = "/*! Leaper, MIT licence. Includes lit-html, (c) Google LLC, BSD-3-Clause. */";

/** @param {string} file @param {string} text */
const write = (file, text) => writeFileSync(join(root, file), text);

/** @param {import("vite").InlineConfig} config */
const bundle = (config) =>
  build(
    mergeConfig(
      {
        root,
        configFile: false,
        logLevel: "warn",
        publicDir: false,
        build: { target: "es2022", cssTarget: "esnext", emptyOutDir: false },
      },
      config,
    ),
  );

/** One classic script, and its style sheet if it has one. @param {string} entry */
async function classic(entry) {
  const result = await bundle({
    build: {
      write: false,
      lib: { entry, formats: ["iife"], name: "Leaper" },
      rolldownOptions: { output: { minify: true, comments: false } },
    },
  });
  const files = [result].flat().flatMap((part) => ("output" in part ? part.output : []));
  const script = files.map((file) => (file.type === "chunk" ? file.code : "")).join("");
  // In ASCII, it reads the same on a page in any encoding, GBK included.
  const ascii = script.replace(
    /[^\0-~]/g,
    (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
  return {
    script: `${BANNER}\n${ascii}`,
    styles: files.map((file) => (file.type === "asset" ? file.source : "")).join(""),
  };
}

async function library() {
  await bundle({
    // lit-html's build for servers also runs in browsers, and touches no DOM on import.
    resolve: { conditions: ["node"] },
    build: {
      outDir: "dist/lib",
      minify: false,
      lib: {
        entry: {
          index: "web/index.ts",
          judge: "web/judge/index.ts",
          element: "web/element/index.ts",
          cli: "web/cli/main.ts",
        },
        formats: ["es"],
      },
      rolldownOptions: { external: /^node:/ },
    },
  });
  chmodSync(join(root, "dist/lib/cli.js"), 0o755);
  run("npx", ["--no", "--", "tsc", "-p", "tsconfig.types.json"]);
  write("dist/custom-elements.json", `${JSON.stringify(customElementsManifest(), null, 2)}\n`);
}

/** @param {string} embed */
function site(embed) {
  const pages = new Map(lessons.map(({ file, page }) => [join(root, file), page]));
  /** @type {import("vite").Plugin} */
  const extras = {
    name: "lessons-and-embed",
    resolveId: (id) => (pages.has(id) ? id : undefined),
    load: (id) => pages.get(id),
    generateBundle() {
      this.emitFile({ type: "asset", fileName: "leaper-board.js", source: embed });
    },
  };
  const icon = (/** @type {string} */ name, /** @type {number} */ size, purpose = "any") => ({
    src: name,
    sizes: `${size}x${size}`,
    type: "image/png",
    purpose,
  });
  const offline = VitePWA({
    registerType: "prompt",
    injectRegister: false,
    manifest: {
      name: "Leaper",
      short_name: "Leaper",
      description: "See, teach and check breadth-first search on a chessboard.",
      theme_color: "#0b6e66",
      background_color: "#f3f4f6",
      icons: [
        icon("icon-192.png", 192),
        icon("icon-512.png", 512),
        icon("icon-maskable.png", 512, "maskable"),
      ],
    },
    // No fallback page: an author's own pages may live beside the site.
    workbox: {
      globPatterns: ["**/*.{html,js,css,svg}"],
      navigateFallback: null,
      ignoreURLParametersMatching: [/./],
      clientsClaim: true,
    },
  });
  return bundle({
    base: "./",
    publicDir: "public",
    plugins: [extras, offline],
    build: { outDir: "dist/site", rolldownOptions: { input: [join(root, "index.html"), ...pages.keys()] } },
  });
}

/** @param {string} embed */
async function singleFile(embed) {
  const { script, styles } = await classic("web/app/portable.ts");
  const inert = (/** @type {string} */ code) => code.replace(/<(?=\/script|!--)/gi, "\\u003c");
  const carried = [
    ...lessons.map(({ file, tag, body }) => `<template id="${file}" lang="${tag}">${body}</template>`),
    `<script type="application/json" id="embed-script">${inert(JSON.stringify(embed))}</script>`,
  ];
  const page = read("index.html")
    .replace("/icon.svg", `data:image/svg+xml,${encodeURIComponent(read("public/icon.svg"))}`)
    .replace(/<link rel="apple.*?<\/script>/s, () => `<style>${styles}</style>\n${carried.join("\n")}`)
    .replace("</noscript>", () => `</noscript>\n<script>${inert(script)}</script>`);
  write("dist/leaper.html", page);
}

rmSync(join(root, "dist"), { recursive: true, force: true });
await library();
const { script: embed } = await classic("web/element/index.ts");
write("dist/leaper-board.js", embed);
await site(embed);
await singleFile(embed);

const gzipped = gzipSync(embed).length;
// On standard error, because `npm pack` prints the tarball's name on the other.
console.error(`dist/leaper-board.js: ${gzipped} bytes gzipped, of ${EMBED_LIMIT} allowed`);
if (gzipped > EMBED_LIMIT) fail("The embed is over its limit.");
