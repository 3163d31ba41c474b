// Rules for the sources that the linters cannot hold.
import { expect, test } from "vitest";
import { projectFiles, read } from "../../scripts/shell.mjs";

const ownFiles = (...endings) =>
  projectFiles(...endings).filter((file) => !/\/(generated|fixtures)\//.test(file));

test("no line of code passes 140 characters, in templates and strings either", () => {
  const long = ownFiles(".ts", ".js", ".mjs", ".css", ".cpp", ".hpp").flatMap((file) =>
    read(file)
      .split("\n")
      .flatMap((line, at) => (line.length > 140 ? `${file}:${at + 1}` : [])),
  );
  expect(long).toEqual([]);
});

test("styles that the oldest browsers lack, and no build can rewrite, stand under @supports", () => {
  const unguarded = (file) => read(file).replace(/^@supports .*?^}/gms, "");
  expect(ownFiles(".css").filter((file) => /:has\(|color-mix\(|light-dark\(/.test(unguarded(file)))).toEqual(
    [],
  );
});
