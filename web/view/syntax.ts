// Syntax colour for the project's own listings, in C++ and in Python.

export type Kind = "comment" | "literal" | "keyword";

const KEYWORDS =
  "bool|break|char|const|continue|def|else|for|if|in|int|not|or|and|return|sizeof|struct|using|void|while";
const TOKEN = new RegExp(
  `((?://|#) .*)|("[^"]*"|'[^']*'|\\b(?:\\d+|[Tt]rue|[Ff]alse)\\b)|(#include|\\b(?:${KEYWORDS})\\b)`,
);

const KINDS = [undefined, "comment", "literal", "keyword"] as const;

/** A line in pieces, which together are its text. */
export const tokensOf = (line: string): [text: string, kind?: Kind][] =>
  line.split(TOKEN).flatMap((text, place) => (text ? [[text, KINDS[place % KINDS.length]]] : []));
