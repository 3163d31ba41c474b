import { compileCore } from "./compile.mjs";

compileCore();
