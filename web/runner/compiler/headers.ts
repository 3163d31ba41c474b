// The headers that judges have and this compiler's library lacks.
import type { Tree } from "@yowasp/clang";

export const BITS = /^\s*#\s*include\s*[<"]bits[/\\](stdc|extc)\+\+\.h[>"]/m;
export const COMMON_HEADERS = "common.h";

const includes = (names: string) =>
  names
    .split(/\s+/)
    .map((name) => `#include <${name}>\n`)
    .join("");

const COMMON = `#pragma once
${includes(`cassert cctype cfloat climits cmath cstdint cstdio cstdlib cstring ctime algorithm array bitset deque
functional iomanip iostream iterator limits list map memory numeric queue set sstream stack string tuple
unordered_map unordered_set utility vector`)}
namespace std {
template <class T> T __gcd(T a, T b) { return b ? __gcd(b, T(a % b)) : a; }
template <class T> T __lg(T n) { return 63 - __builtin_clzll(n); }
}
`;

/** Slow to parse and seldom used, so each comes only where the source has one of its words. */
const RARE = {
  random: /mt19937|_distribution|random_device|_engine/,
  chrono: /chrono/,
  complex: /complex/,
  fstream: /fstream/,
  optional: /optional/,
  variant: /variant/,
  valarray: /valarray/,
  forward_list: /forward_list/,
  cinttypes: /\b(PRI|SCN)[a-z]\d/,
};

export function libraryFor(source: string): Tree {
  const rare = Object.entries(RARE).flatMap(([name, words]) => (words.test(source) ? includes(name) : []));
  return {
    [COMMON_HEADERS]: COMMON,
    bits: {
      "stdc++.h": `${includes(COMMON_HEADERS)}${rare.join("")}`,
      "extc++.h": `${includes("bits/stdc++.h")}namespace __gnu_cxx {}\nnamespace __gnu_pbds {}\n`,
    },
    atcoder: { all: `${includes(COMMON_HEADERS)}namespace atcoder {}\n` },
  };
}
