import { prepareToBuild } from "./compile.mjs";

prepareToBuild();
await import("./bundle.mjs");
