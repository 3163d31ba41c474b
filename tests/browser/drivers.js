// The least that a test needs of Chromium, Firefox and WebKit, behind one face.
import { spawn } from "node:child_process";
import { createServer } from "node:net";
import puppeteer from "puppeteer-core";
import { vi } from "vitest";
import { browsers } from "../../scripts/setup.mjs";
import { launch } from "./rig.js";

async function driven(browser, given) {
  const page = given ?? (await browser.newPage());
  return {
    goto: (url) => page.goto(url),
    evaluate: (work) => page.evaluate(work),
    async drag(from, to) {
      await page.mouse.move(...from);
      await page.mouse.down();
      await page.mouse.move(...to, { steps: 4 });
      await page.mouse.up();
    },
    close: () => browser.close(),
  };
}

async function freePort() {
  const server = createServer();
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

async function webkit() {
  const port = await freePort();
  const driver = spawn(
    "xvfb-run",
    ["-a", "-s", "-screen 0 1280x1024x24", browsers.webkit(), `--port=${port}`],
    { detached: true, stdio: "ignore" },
  );
  const stop = () => process.kill(-driver.pid);
  const send = async (path, body, method = "POST") => {
    const response = await fetch(`http://127.0.0.1:${port}/session${path}`, {
      method,
      body: body && JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(value.message);
    return value;
  };
  const { sessionId } = await vi
    .waitFor(() => send("", { capabilities: {} }), { timeout: 60_000, interval: 500 })
    .catch((error) => {
      stop();
      throw error;
    });
  const move = ([x, y]) => ({ type: "pointerMove", x: Math.round(x), y: Math.round(y), duration: 50 });
  return {
    goto: (url) => send(`/${sessionId}/url`, { url }),
    evaluate: (work) => send(`/${sessionId}/execute/sync`, { script: `return (${work})()`, args: [] }),
    drag(from, to) {
      const actions = [
        move(from),
        { type: "pointerDown", button: 0 },
        move(to),
        { type: "pointerUp", button: 0 },
      ];
      return send(`/${sessionId}/actions`, { actions: [{ type: "pointer", id: "mouse", actions }] });
    },
    close: () => send(`/${sessionId}`, undefined, "DELETE").finally(stop),
  };
}

const QT_WINDOW = `
from PyQt6.QtCore import QUrl
from PyQt6.QtWebEngineWidgets import QWebEngineView
from PyQt6.QtWidgets import QApplication
app = QApplication(["leaper-tests"])
view = QWebEngineView()
view.resize(1280, 800)
view.load(QUrl("about:blank"))
view.show()
app.exec()`;

/** Chromium 102, which is older than the last Chrome of Windows 7. It also has Puppeteer's `page`. */
export async function oldChromium() {
  const port = await freePort();
  const sandbox = process.getuid?.() === 0 ? "--no-sandbox " : "";
  const window = spawn(browsers.oldChromium(), ["-c", QT_WINDOW], {
    stdio: "ignore",
    env: {
      ...process.env,
      QT_QPA_PLATFORM: "offscreen",
      QTWEBENGINE_REMOTE_DEBUGGING: `127.0.0.1:${port}`,
      QTWEBENGINE_CHROMIUM_FLAGS: `${sandbox}--disable-gpu --disable-background-networking`,
    },
  });
  const connect = async () => {
    const browser = await puppeteer.connect({
      browserURL: `http://127.0.0.1:${port}`,
      defaultViewport: null,
    });
    const [page] = await browser.pages();
    if (!page) throw new Error("The window is not open yet.");
    const close = () => browser.disconnect().finally(() => window.kill());
    return { ...(await driven(browser, page)), page, close };
  };
  return vi.waitFor(connect, { timeout: 60_000, interval: 500 }).catch((error) => {
    window.kill();
    throw error;
  });
}

export const DRIVERS = {
  Chromium: async () => driven(await launch()),
  "Chromium 102": oldChromium,
  Firefox: async () =>
    driven(await puppeteer.launch({ browser: "firefox", executablePath: browsers.firefox() })),
  WebKit: webkit,
};
