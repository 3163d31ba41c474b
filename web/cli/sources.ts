// The programs that files and folders hold.
import { readdir, stat } from "node:fs/promises";
import { join } from "node:path";
import { printable } from "../model/error.js";
import { byName, isSource } from "../runner/source.js";
import { commandFault } from "./arguments.js";
import { cannotRead } from "./files.js";

/** A class often has a folder for each student. Hidden entries, such as the ._ files of a Mac, are no programs. */
async function within(folder: string): Promise<string[]> {
  const entries = await readdir(folder, { withFileTypes: true }).catch((error) =>
    Promise.reject(cannotRead(folder, error)),
  );
  const found: string[] = [];
  for (const entry of entries.sort((a, b) => byName(a.name, b.name))) {
    if (entry.name.startsWith(".")) continue;
    const path = join(folder, entry.name);
    if (entry.isDirectory()) found.push(...(await within(path)));
    else if (isSource(entry.name)) found.push(path);
  }
  return found;
}

export async function listSources(paths: string[]): Promise<string[]> {
  const files: string[] = [];
  for (const path of paths) {
    const isFolder =
      path !== "-" &&
      (await stat(path).catch((error) => Promise.reject(cannotRead(path, error)))).isDirectory();
    const found = isFolder ? await within(path) : [path];
    if (found.length === 0) throw commandFault((t) => t.noPrograms(printable(path)));
    files.push(...found);
  }
  return [...new Set(files)];
}
