// From a pasted sample to a verdict. The tests share one tab, in order.
import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { afterAll, beforeAll, expect, test } from "vitest";
import { allStored, pasteProgram, patiently, verdictOn } from "./program-panel.js";
import { partsOf, textOf, unfold, withSite } from "./setting.js";

const setting = withSite();
const errors = [];
let [context, page, button] = [];

beforeAll(async () => {
  context = await setting.browser.newContext({
    serviceWorkers: "block",
    permissions: ["clipboard-read", "clipboard-write"],
  });
  ({ page, button } = partsOf(await context.newPage()));
  page.on("pageerror", (error) => errors.push(error.stack));
  await page.goto(`${setting.site.url}#mode=check`);
});
afterAll(() => expect(errors).toEqual([]));

const LIFT = readFileSync("tests/fixtures/problems/lift.cpp", "utf8");
const MAZE = readFileSync("tests/fixtures/problems/maze.cpp", "utf8");
const status = () => patiently(() => page.locator(".problem-editor .foot [role=status]").innerText());
const chosen = (on = page) => expect.poll(() => on.locator(".problems option:checked").textContent());

async function pasteSample(input, output) {
  await button("My problem is not listed").click();
  await page.getByLabel("Sample input 1").fill(input);
  await page.getByLabel("Sample output 1").fill(output);
}

async function replaceProgram(source) {
  await page.locator(".cm-content").press("Control+a");
  await pasteProgram(page, source);
}

test("a built-in problem shows its statement, its limits and its link", async () => {
  await page.locator(".statement summary").click();
  await textOf(page.locator(".statement dl")).toMatch(
    /A knight stands on a board.*1 ≤ n ≤ 400.*1 s and 125 MB/s,
  );
  expect(await page.locator(".statement a").getAttribute("href")).toBe(
    "https://www.luogu.com.cn/problem/P1443",
  );
});

test("a sample gives the layout and the rules, and a tap changes a symbol's meaning", async () => {
  await pasteSample("输入 #1复制\r\n3 4\r\n@..*\r\n.*..\r\n..*X\r\n", "5");
  await status().toContain(
    "This gives the sample's output.\n\nLeaper guessed: the fewest moves to the goal; four directions.",
  );
  expect(await page.getByLabel("Layout").locator("option:checked").innerText()).toBe(
    "a line with n m, then a map of n rows and m columns",
  );
  const chips = page.locator(".symbols button");
  expect(await chips.allInnerTexts()).toEqual(
    ["* wall", ". open", "@ start", "X goal"].map((text) => expect.stringContaining(text.slice(2))),
  );
  await chips.nth(1).click();
  await status().toBe("Symbols: No symbol is left for an ordinary open square.");
  expect(await button("Use this problem").getAttribute("aria-disabled")).toBe("true");
  await button("Start afresh").click();
  await page.getByLabel("Sample input 1").fill("3 4\n@..*\n.*..\n..*X");
  await page.getByLabel("Sample output 1").fill("5");
  await status().toContain("This gives the sample's output.");
});

test("a bound is typed a key at a time, and the draft outlives a reload", async () => {
  const box = page.getByLabel("The greatest n");
  await box.press("Home");
  await box.pressSequentially("1");
  await page.getByLabel("Title").last().fill("<b>Maze</b>");
  await page.reload();
  await button("My problem is not listed").click();
  expect(await page.getByLabel("The greatest n").inputValue()).toBe("16");
  await status().toBe("This gives the sample's output.");
});

test.each(["light", "dark"].flatMap((scheme) => [360, 1024].map((width) => [scheme, width])))(
  "axe finds nothing in the dialog, and nothing overflows: %s, %i px",
  async (colorScheme, width) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 768 });
    const { violations } = await new AxeBuilder({ page }).analyze();
    expect(violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id} ${node.target}`))).toEqual([]);
    expect(await page.locator(".problem-editor").evaluate((one) => one.scrollWidth - one.clientWidth)).toBe(
      0,
    );
  },
);

test("a program is judged on it, and its faulty line is found", async () => {
  await button("Use this problem").click();
  await chosen().toBe("<b>Maze</b>");
  await replaceProgram(MAZE);
  await verdictOn(page).toBe("Accepted");
  await replaceProgram(MAZE.replace("c < cols", "c < rows"));
  await verdictOn(page).toBe("Wrong Answer");
  await patiently(() => page.locator(".fault-token").allTextContents()).toEqual(["rows"]);
});

test("its link opens it on another device, and a link that is cut short says so", async () => {
  await page.locator(".statement summary").click();
  await page.getByRole("button", { name: "Copy: the link to problem.json" }).click();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  const other = await (await setting.browser.newContext({ serviceWorkers: "block" })).newPage();
  await other.goto(link);
  await chosen(other).toBe("<b>Maze</b>");
  await other.reload();
  await chosen(other).toBe("<b>Maze</b>");
  await other.goto(link.slice(0, -30));
  await textOf(other.locator(".notice")).toContain("Its link is incomplete");
  await other.reload();
  await textOf(other.locator(".notice")).toContain("Its link is incomplete");
  expect(other.url()).toBe(link.slice(0, -30));

  // Back, while the problem is still being stored.
  await other.goto(`${setting.site.url}#rows=5`);
  await other.evaluate(async (link) => {
    location.href = link;
    history.back();
    await new Promise((resolve) => setTimeout(resolve, 1000));
  }, link);
  await expect.poll(() => other.locator("leaper-board").getAttribute("rows")).toBe("5");

  await other.goto(`${setting.site.url}#mode=check&problem=my-0`);
  await textOf(other.locator(".notice")).toContain("made on another device");
  await other.context().close();
});

test("an accepted program stands in for rules, and an input that breaks the statement leads to its bound", async () => {
  await pasteSample("5 1 5\n3 3 1 2 5", "3");
  await button("An accepted program").click();
  await page.getByLabel("An accepted program, in C++ or C").fill(LIFT.replace("int main", "int mian"));
  await status().toMatch(/^An accepted program, in C\+\+ or C: /);
  await page.getByLabel("An accepted program, in C++ or C").fill(LIFT);
  await status().toBe("This gives the sample's output.");
  await button("Use this problem").click();
  await replaceProgram(LIFT.replace("memset", "if (floors == 2) return 1;\n  memset"));
  await verdictOn(page).toBe("Runtime Error");
  await textOf(page.locator(".run-summary")).toContain("against the problem's reference program");
  await button("This input breaks the statement").click();
  await button("3 ≤ n ≤ 10").click();
  await status().toBe("This gives the sample's output.");
  await button("Use this problem").click();
  await verdictOn(page).toBe("Accepted");
  expect(await page.locator(".problems optgroup").first().locator("option").allTextContents()).toEqual([
    "<b>Maze</b>",
    "My problem",
  ]);
});

test("a homework follows a change of its problem, with the program", async () => {
  await unfold(page, "checks");
  await button("Homework").click();
  await page.getByRole("checkbox", { name: "My problem" }).check();
  await button("Make the homework").click();
  await replaceProgram(LIFT);
  await textOf(page.locator(".homework")).toContain("1 of 1 accepted");
  await page.locator(".statement details").evaluate((details) => (details.open = true));
  await button("Change").click();
  await page.getByRole("textbox", { name: "Title" }).fill("Lift");
  await status().toBe("This gives the sample's output.");
  await button("Use this problem").click();
  await textOf(page.locator(".homework [aria-pressed=true]")).toContain("Lift");
  await textOf(page.locator(".homework")).toContain("Hand them out again");
  await textOf(page.locator(".cm-content")).toContain("floors");
});

test("a second tab has the problems, and deleting one's work takes them", async () => {
  const second = await context.newPage();
  await second.goto(`${setting.site.url}#mode=check`);
  await expect
    .poll(() => second.locator(".problems optgroup").first().getAttribute("label"))
    .toBe("My problems");
  await second.close();
  expect(await allStored(page)).toContain("floors");
  await button("Delete my work from this device").click();
  await button("Delete everything").click();
  await page.getByText("Your work has been deleted").waitFor();
  await patiently(() => allStored(page)).not.toMatch(/floors|Maze/);
});

test("a symbol can be given a cost, and regions can keep to one symbol", async () => {
  ({ page, button } = partsOf(await context.newPage()));
  await page.goto(`${setting.site.url}#mode=check`);
  await pasteSample("2 5\nS~~~T\n..~..\n", "10");
  await page.getByLabel("Question").selectOption({ label: "the fewest moves to the goal" });
  await page.getByLabel("Start").selectOption({ label: "S" });
  await page.getByLabel("Goal").last().selectOption({ label: "T" });
  await page.getByLabel("Costs").fill("~=");
  await status().toMatch(/^Costs: /);
  await page.getByLabel("Costs").fill("~=5");
  await status().toContain("This gives the sample's output.");
  await textOf(page.locator(".symbols")).toContain("open, costs 5");
  await page.getByLabel("The start's own cost counts").check();
  await status().toContain("gives a different output: 11");
  await page.getByLabel("Question").selectOption({ label: "the number of regions" });
  await page.getByLabel("Only squares with the same symbol are joined").check();
  await status().toContain("gives a different output: 5");
});
