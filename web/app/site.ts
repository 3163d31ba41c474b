// The entry of the site, which works offline after one visit.
import { registerSW } from "virtual:pwa-register";
import { isEmbedded } from "./start.js";
import { store } from "./state/store.js";

if (!isEmbedded) {
  const update = registerSW({
    onNeedRefresh: () =>
      store.tell({ message: (t) => t.update, action: { label: (t) => t.reload, run: () => void update() } }),
  });
}
