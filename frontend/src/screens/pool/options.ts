import { DIFFICULTIES, MAGICS, TALENTS } from "../../records/pool";
import { optionsOf } from "../../ui/choices";
import { titled } from "../table/options";

export const DIFFICULTY_OPTIONS = optionsOf<number>(DIFFICULTIES);
export const TALENT_OPTIONS = titled(TALENTS);
export const MAGIC_OPTIONS = titled(MAGICS);
