// The entry of the site, which works offline after one visit.
import { start } from "./start.js";
import { offerUpdates } from "./updates.js";

void start(() => import("./views/program/index.js")).then(
  (running) => running && offerUpdates(() => running.app.store.t),
);
