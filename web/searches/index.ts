import type { Settings } from "../model/settings.js";
import { each } from "./each.js";
import { shared } from "./shared.js";
import type { Way } from "./way.js";

const WAYS: Record<Settings["search"], Way> = { shared, each };

export const wayOf = ({ search }: Settings): Way => WAYS[search];
