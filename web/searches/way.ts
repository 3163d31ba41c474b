// A way to search is one value of the `search` attribute: its jobs, its listing and its sentences.
import type { Job } from "../engine/engine.js";
import type { Field } from "../model/field.js";
import type { Move } from "../model/piece.js";
import type { Settings } from "../model/settings.js";
import type { Square } from "../model/square.js";
import type { Recording } from "../model/trace.js";
import type { BoardText } from "../text/index.js";

/** What is known at the step on show. */
export interface Progress {
  settings: Settings;
  field: Field;
  /** Which of the way's searches is running. */
  side: number;
  distanceOf(square: Square): number | undefined;
}

/** The parts of the C++ program that differ from way to way. */
export interface ListingParts {
  moves: readonly Move[];
  /** Whether those are the piece's moves played backwards. */
  reversed: boolean;
  /** The function that tells when to stop early. */
  allFound: string;
  /** The lines of main() that search, and print each target's distance. */
  race: string[];
}

export interface Way {
  /** Whether a right search of this way ends with the board's field, so that no log is needed. */
  endsWithField: boolean;
  /** The targets that its logs depend on. */
  awaited(settings: Settings): readonly Square[];
  traces(settings: Settings): Job<Recording>[];
  /** The squares to which paths are drawn. */
  pathEnds(settings: Settings): readonly Square[];
  targetDistance(place: number, progress: Progress): number | undefined;
  listing(settings: Settings): ListingParts;
  /** A distance in words, with whatever it takes to tell where it is counted from. */
  qualify(distance: string, side: number, t: BoardText): string;
}

export const FOR_TARGETS = "for (int k = 0; k < K; k++)";
