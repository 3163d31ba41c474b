// The recipes for frameworks, each built from the text of docs/recipes.md and opened.
import { spawnSync } from "node:child_process";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { build } from "vite";
import { beforeAll, expect, test } from "vitest";
import { projectFiles, TSC } from "../../scripts/shell.mjs";
import { distanceOn, drag, pointOf, swipe, visit } from "../browser/rig.js";
import { attribute, partsOf, textOf } from "../browser/setting.js";
import { recipe } from "./examples.js";
import { inside, openFolder, write } from "./folders.js";

const HOSTS = "tests/package/hosts/";

/** The frameworks go in a folder within `project`, and so find the package that is installed there. */
export function testFrameworks(setting, project) {
  const hosts = join(project, "hosts");
  const open = async (folder, path = "", options = {}) =>
    partsOf(await visit(setting.browser, (await openFolder(folder, "/")).url + path, options));

  beforeAll(() => {
    for (const file of projectFiles(".json"))
      if (file.startsWith(HOSTS)) cpSync(file, join(hosts, file.slice(HOSTS.length)));
    inside(hosts, "npm", "ci", "--prefer-offline", "--ignore-scripts", "--no-audit", "--no-fund");
  });
  testVitePress(hosts, open);
  testReact(hosts, open);
  testReveal(hosts, open);
}

const captionOf = (board) => board.locator("> [slot=caption]").textContent();
const distancesOn = (board, ...squares) => Promise.all(squares.map((square) => distanceOn(board, ...square)));

function testVitePress(hosts, open) {
  test("VitePress keeps bindings on a direct load and after navigation, and sets the colours and language", async () => {
    const locales = { root: { label: "English", lang: "en" }, zh: { label: "中文", lang: "zh-CN" } };
    write(join(hosts, "notes"), {
      ".vitepress/config.js": `export default ${JSON.stringify({ locales })}`,
      ".vitepress/theme/index.js": recipe("VitePress", "js"),
      "knight.md": `${recipe("VitePress", "markdown")}\n[Go on](zh/knight.md)`,
      "zh/knight.md": recipe("VitePress", "markdown"),
    });
    inside(hosts, process.execPath, "node_modules/vitepress/bin/vitepress.js", "build", "notes");
    const {
      page,
      board: still,
      button,
    } = await open(join(hosts, "notes/.vitepress/dist"), "knight.html", {
      before: () => {
        console.error = (message) => reportError(new Error(message));
      },
    });
    const board = page.locator("leaper-board").last();
    async function expectBound() {
      // Only a tag whose bindings are all constant would lose them.
      await expect.poll(() => distancesOn(still, [2, 2], [3, 3], [3, 4])).toEqual([0, -1, -1]);
      await board.locator("button.forward").click();
      await expect.poll(() => captionOf(board)).toContain("at step 2");
      await button("Rewind").click();
      await attribute(board, "step").toBe("0");
    }
    await expectBound();

    const red = () =>
      board.locator("canvas").evaluate((canvas) => canvas.getContext("2d").getImageData(0, 0, 1, 1).data[0]);
    expect(await red()).toBeGreaterThan(200);
    await page.getByRole("switch").first().click();
    await expect.poll(red).toBeLessThan(60);

    await page.evaluate(() => Object.assign(window, { samePage: true }) && 0);
    await page.getByText("Go on").click();
    await page.waitForURL("**/zh/knight.html");
    await attribute(board, "step").toBe("1");
    await attribute(board.locator("canvas"), "aria-label").toMatch(/\p{Script=Han}/u);
    await expectBound();
    expect(await page.evaluate(() => window.samePage)).toBe(true);
  });
}

function testReact(hosts, open) {
  test.each(["18", "19"])(
    "React %s passes its types, gives arrays to the board, and hears of a drag",
    async (version) => {
      const root = join(hosts, `react-${version}`);
      write(root, {
        "figure.tsx": recipe("React", "tsx"),
        "main.jsx": `import { StrictMode, version } from "react";
        import { createRoot } from "react-dom/client";
        import { Figure } from "./figure.tsx";
        document.title = version;
        createRoot(document.querySelector("main")).render(
          <StrictMode><Figure><span slot="caption">Two walls</span></Figure></StrictMode>,
        );`,
        "index.html": '<!doctype html><main></main><script type="module" src="/main.jsx"></script>',
      });
      const flags = ["--strict", "--noEmit", "--module", "preserve", "--jsx", "react-jsx"];
      const { stdout, status } = spawnSync(TSC, [...flags, "figure.tsx"], { cwd: root, encoding: "utf8" });
      expect([stdout, status]).toEqual(["", 0]);
      await build({ root, configFile: false, logLevel: "error" });

      const { page, board } = await open(join(root, "dist"));
      await expect.poll(() => distancesOn(board, [4, 4], [2, 2], [3, 3])).toEqual([0, -1, -1]);
      expect([(await page.title()).split(".")[0], await captionOf(board)]).toEqual([version, "Two walls"]);
      await drag(board, [4, 4], [6, 7]);
      await textOf(page.locator("output")).toBe("The knight is on 6,7.");
      await expect.poll(() => distancesOn(board, [6, 7], [2, 2])).toEqual([0, -1]);
    },
  );
}

function testReveal(hosts, open) {
  async function openDeck(options) {
    const deck = join(hosts, "deck");
    cpSync(join(hosts, "node_modules/reveal.js/dist"), join(deck, "dist"), { recursive: true });
    cpSync(join(hosts, "../node_modules/leaper-board/dist/leaper-board.js"), join(deck, "leaper-board.js"));
    write(deck, { "index.html": `<!doctype html>${recipe("reveal.js", "html")}` });
    const { page, board } = await open(deck, "", options);
    await page.waitForFunction(() => Reveal.isReady());
    /** The slide, and the step of each figure. */
    const place = () =>
      page
        .locator("leaper-board")
        .evaluateAll((boards) => `${Reveal.getIndices().h}:${boards.map(({ step }) => `${step}`)}`);
    async function press(key, times = 1) {
      const places = [];
      while (places.length < times) {
        await page.keyboard.press(key);
        places.push(await place());
      }
      return places.join(" ");
    }
    return { page, board, place, press };
  }

  test.each([
    ["the deck", null],
    ["the board", "canvas"],
    ["the slider", "input"],
  ])("in reveal.js a clicker does one thing a press, both ways, with the focus on %s", async (_, part) => {
    const { board, press } = await openDeck();
    const focus = () => part && board.locator(part).focus();
    expect(await press("PageDown")).toBe("1:0");
    await focus();
    expect(await press("PageDown", 5)).toBe("1:1 1:2 1:3 1:4 2:4");
    expect(await press("PageUp")).toBe("1:4");
    await focus();
    expect(await press("PageUp", 5)).toBe("1:3 1:2 1:1 1:0 0:0");
    expect(await press("PageDown")).toBe("1:0");
  });

  test("a clicker takes a slide's figures in turn, a prediction too, and passes over a still one", async () => {
    const { board, press } = await openDeck();
    await board.evaluate((element) => {
      element.outerHTML = `<leaper-board step="0" range="0-1"></leaper-board><leaper-board></leaper-board>
        <leaper-board predict step="0" range="0-1"></leaper-board>`;
    });
    expect(await press("PageDown", 4)).toBe("1:0,null,0 1:1,null,0 1:1,null,1 2:1,null,1");
    expect(await press("PageUp", 4)).toBe("1:1,null,1 1:1,null,0 1:0,null,0 0:0,null,0");
  });

  test("on a scaled slide a mouse, a finger and the arrows move the knight, and the slide stays", async () => {
    const { page, board, place, press } = await openDeck({
      viewport: { width: 700, height: 600 },
      hasTouch: true,
    });
    await page.evaluate(() => Reveal.configure({ transition: "none" }));
    await press("PageDown");
    await board.evaluate((element) => Object.assign(element, { step: null }).ready);
    const scale = await page.evaluate(() => Reveal.getScale());
    expect(scale).toBeLessThan(0.8);
    const { x, y } = await board.locator("canvas").boundingBox();
    // pointOf counts the canvas's own pixels, which the slide has shrunk.
    async function onSlide(square) {
      const [left, top] = await pointOf(board, square);
      return [x + (left - x) * scale, y + (top - y) * scale];
    }
    await page.mouse.move(...(await onSlide([4, 4])));
    await page.mouse.down();
    await page.mouse.move(...(await onSlide([7, 7])), { steps: 8 });
    await page.mouse.up();
    await attribute(board, "start").toBe("7,7");
    await swipe(page, [await onSlide([7, 7]), await onSlide([7, 2])]);
    await attribute(board, "start").toBe("7,2");
    await board.locator("canvas").press("ArrowRight");
    expect([await board.getAttribute("start"), await place()]).toEqual(["7,3", "1:null"]);
  });
}
