import type { RunReference } from "../judge/problem.js";
import { runReferencesWith } from "../judge/reference.js";
import { Homeworks } from "./state/homeworks.js";
import { OwnProblems } from "./state/own-problems.js";
import { fileInLink } from "./state/packed-link.js";
import { isBulky } from "./state/undo-history.js";
import { boardOf } from "./state/workspace.js";
import "../element/index.js";
import "./styles/app.css";
import { computed, effect } from "@preact/signals-core";
import { render } from "lit-html";
import { deviceText, LANGUAGES, type Lang, languageOf } from "../text/index.js";
import { isSupported } from "../view/support.js";
import { showBoardAlone } from "./alone.js";
import { type App, createApp } from "./app.js";
import { Address, isEmbedLink } from "./state/address.js";
import { BrowserStorage } from "./state/browser-storage.js";
import { Memory } from "./state/memory.js";
import { explain, Notices } from "./state/notices.js";
import { ProgramStore } from "./state/program-store.js";
import { Store } from "./state/store.js";
import { listenForShortcuts } from "./ui/shortcuts.js";
import { playOpening } from "./views/board/opening.js";
import type { ProgramPanel } from "./views/check/checking.js";
import { page } from "./views/page.js";

type LoadProgramPanel = () => Promise<{
  openProgramPanel(app: App): Promise<ProgramPanel>;
  runReference: RunReference;
}>;

export interface Running {
  app: App;
  address: Address;
}

/**
 * A link that carries a problem or a homework puts it on the device, and then stands for a link to its first problem.
 * Gives false for a broken one, which stays in the address.
 */
async function takeProblemLink(homeworks: Homeworks, notices: Notices): Promise<boolean> {
  try {
    const file = fileInLink(location.hash);
    if (file === undefined) return true;
    const id = homeworks.take(file);
    let hasLeft = false;
    addEventListener("popstate", () => (hasLeft = true), { once: true });
    // Until it is stored, a reload needs the file in the address.
    await homeworks.refresh();
    if (!hasLeft) history.replaceState(null, "", `#mode=check&problem=${id}`);
    return true;
  } catch (error) {
    notices.tell((t, lang) => t.brokenLink(explain(error, lang)));
    return false;
  }
}

function keepInStep(app: App, followsLink: boolean): Address {
  const { store, notices, memory, programStore, form, tools, storage, homeworks } = app;
  const save = () => void memory.save(store.workspace, address.stamp);
  const address: Address = new Address(
    store,
    notices,
    window,
    {
      // Storing megabytes is a task of its own, apart from the edit's.
      rested: () => (isBulky(boardOf(store.workspace)) ? void setTimeout(save) : save()),
      replaced: (workspace, slot) => void memory.device.backUpIfLarge(workspace, slot),
    },
    storage.erasure,
  );
  if (followsLink) address.follow(memory.tab.stamp);
  computed(() => store.workspace.checkState).subscribe(
    () => void memory.tab.save(store.workspace, address.stamp),
  );

  addEventListener("popstate", async () => {
    notices.tell();
    form.clear();
    // Or a link's board would be searched twice: at the opening's step, and then without it.
    tools.opening.value = undefined;
    if (await takeProblemLink(homeworks, notices)) address.follow();
  });
  // Text that is still being typed waits for its rest.
  for (const type of ["pointerup", "keyup", "change"])
    addEventListener(type, () => (type === "keyup" && store.snapshot.value.tentative) || address.flush());
  addEventListener("storage", () =>
    Promise.all([
      memory.device.backUpOverwritten(store.workspace),
      programStore.refresh(),
      homeworks.refresh(),
    ]),
  );
  addEventListener("pagehide", () => {
    form.finish();
    save();
  });
  // A page that comes back from the browser's cache may be older than what the tab has done since.
  addEventListener("pageshow", async ({ persisted }) => {
    if (!persisted || memory.tab.stamp === address.stamp) return;
    const recalled = await memory.recall();
    store.applyInPlace(() => recalled);
    address.follow();
  });
  return address;
}

async function showApp(browserLang: Lang, load?: LoadProgramPanel): Promise<Running> {
  const notices = new Notices();
  const storage = new BrowserStorage();
  const memory = new Memory(storage, notices);
  const ownProblems = new OwnProblems(storage.device);
  const homeworks = new Homeworks(storage, ownProblems);
  await homeworks.refresh();
  if (load) runReferencesWith(async (...request) => (await load()).runReference(...request));
  const store = new Store(await memory.recall(), browserLang);
  const programStore = new ProgramStore(memory.stores);
  await programStore.recall();
  const followsLink = await takeProblemLink(homeworks, notices);
  const app: App = createApp(
    { store, notices, storage, memory, programStore, ownProblems, homeworks },
    load && (async () => (await load()).openProgramPanel(app)),
  );
  const address = keepInStep(app, followsLink);
  storage.blankLink = () => `open=${store.workspace.mode}&lang=${store.lang}`;
  if (storage.wasErased) notices.tell((_, lang) => deviceText[lang].erased);
  listenForShortcuts(app);
  computed(() => store.lang).subscribe((lang) => {
    document.documentElement.lang = LANGUAGES[lang].tag;
    document.title = store.t.title;
  });
  effect(() => void render(page(app), document.body));
  playOpening(app);
  app.figures.follow();
  app.sharing.follow();
  return { app, address };
}

/** Gives nothing where only a board is shown, or where the browser is too old and is told so. */
export async function start(load?: LoadProgramPanel): Promise<Running | undefined> {
  if (!isSupported()) return undefined;
  document.body.replaceChildren();
  const browserLang = navigator.languages.map(languageOf).find(Boolean) ?? "en";
  if (!isEmbedLink(location.hash)) return showApp(browserLang, load);
  showBoardAlone(browserLang);
  return undefined;
}
