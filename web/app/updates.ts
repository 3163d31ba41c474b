// Keeps the site for offline use, and offers each new version. The app and the lesson both use it.
import { registerSW } from "virtual:pwa-register";
import { effect } from "@preact/signals-core";
import { html, render } from "lit-html";
import type { PageText } from "../text/index.js";

/** This tab may be the one that installed the site, or another may have taken the new version already. */
async function takeNewVersion(activate: () => Promise<void>): Promise<void> {
  const registration = await navigator.serviceWorker.getRegistration();
  const waiting = registration?.waiting;
  if (!waiting) return location.reload();
  waiting.addEventListener("statechange", () => waiting.state === "activated" && location.reload());
  await activate();
}

export function offerUpdates(words: () => PageText): void {
  const offer = Object.assign(document.createElement("div"), { className: "notice" });
  offer.setAttribute("role", "alert");
  const activate = registerSW({
    onNeedRefresh: () => document.body.append(offer),
    // Only the tab in which it was asked for reloads.
    onNeedReload: () => {},
  });
  effect(() => {
    const t = words();
    render(
      html`<p>${t.update}</p>
        <button class="primary" @click=${() => takeNewVersion(activate)}>${t.reload}</button>
        <button @click=${() => offer.remove()}>${t.later}</button>`,
      offer,
    );
  });
}
