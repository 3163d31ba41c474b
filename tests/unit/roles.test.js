// The panel lights a line by its role, so each role must be on the one line that plays it.
import { describe, expect, test } from "vitest";
import { readSettings } from "../../web/model/settings.ts";
import { searchLines } from "../../web/searches/listing.ts";
import { boardText } from "../../web/text/index.ts";

const CPP = {
  "off-board": /^if \(nx < 1 .*\) continue;/,
  wall: /^if \(wall\[nx]\[ny]\) continue;/,
  blocked: /^if \(wall\[x \+ legX.*\) continue;/,
  seen: /^if \((dist|seen|region)\[nx]\[ny].*\) continue;/,
  stop: /^if \(allFound\(\)\) return;|^return dist\[x]\[y] \+ 1 \+/,
};
const KINDS = {
  stl: {
    ...CPP,
    begin: /^q(\[1])?\.push\(make_pair\((sx|startX|tx)/,
    end: /^while \(!q\.empty|^for \(int s = 0; !q\[0]\.empty/,
    take: /^int x = q(\[s])?\.(front|top)\(\)/,
    pushed: /^q(\[s])?\.push\(make_pair\(nx, ny/,
  },
  array: {
    ...CPP,
    begin: /^qx\S*\[tail\S*] = (sx|startX|tx)/,
    end: /^while \(head < tail|^for \(int s = 0; head\[0] < tail/,
    take: /^int x = qx\S*\[(head|tail - 1)/,
    pushed: /^qx\S*\[tail\S*] = nx/,
  },
  python: {
    "off-board": /^if not \(1 <= nx .*: continue {2}# /,
    wall: /^if wall\[nx]\[ny]: continue {2}# /,
    blocked: /^if wall\[x \+ legX.*: continue {2}# /,
    seen: /^if (dist|seen|region)\[nx]\[ny].*: continue {2}# /,
    stop: /^if all_found\(dist\): return|^return dist\[x]\[y] \+ 1 \+/,
    begin: /^q\.append\(\(sx, sy\)\)$|^q\[1]\.append\(\(tx, ty\)\)$/,
    end: /^while (q|q\[0] and q\[1]):$/,
    take: /^x, y = q(\[s])?\.pop(left)?\(\)$/,
    pushed: /^q(\[s])?\.append\(\(nx, ny\)\)$/,
  },
};

const TWO_STARTS = { start: "1,1 2,2" };
const STOP = { targets: "5,5", stop: "targets" };
const WAYS = [
  [{}],
  [{ ...TWO_STARTS, "mark-on": "pop", order: "stack" }],
  [STOP, "stop"],
  [{ ...TWO_STARTS, search: "each" }],
  [{ ...TWO_STARTS, ...STOP, search: "each" }, "stop"],
  [{ goal: "1,1", targets: "5,5", search: "each" }],
  [{ goal: "1,1", ...STOP, search: "each" }, "stop"],
  [{ targets: "5,5", search: "meet" }, "stop"],
  [{ ...TWO_STARTS, targets: "5,5", search: "meet" }, "stop"],
  [{ regions: "" }],
];
/** Each with the roles that it adds. The elephant has legs, and can always move back, as regions need. */
const BOARDS = [
  [{}],
  [{ walls: "3,4" }, "wall"],
  [{ walls: "3,4", piece: "nA", arrows: "parents" }, "wall", "blocked"],
];
const ALWAYS = ["begin", "end", "take", "off-board", "seen", "pushed"];

describe.each(WAYS)("the listing for %j", (way, ...ofWay) => {
  const linesOf = (board, code) => searchLines(readSettings({ ...way, ...board, code }), boardText.en);

  test.each(Object.keys(KINDS))("in %s has each role once, on its kind of line", (code) => {
    for (const [board, ...ofBoard] of BOARDS) {
      const playing = linesOf(board, code).filter(([, role]) => role);
      expect(playing.map(([, role]) => role).sort()).toEqual([...ALWAYS, ...ofWay, ...ofBoard].sort());
      for (const [text, role] of playing) expect(text.trim(), role).toMatch(KINDS[code][role]);
    }
  });

  test("in python fits a projector", () => {
    const code = BOARDS.flatMap(([board]) => linesOf(board, "python")).map(([text]) => text.split("  # ")[0]);
    expect(code.filter((text) => text.length > 58)).toEqual([]);
  });
});
