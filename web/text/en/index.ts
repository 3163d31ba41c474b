export { errors } from "./errors.js";
export { judge } from "./judge.js";
export { command } from "./command.js";
