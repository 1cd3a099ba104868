import { Refusal } from "../device/refusal";

/** A refusal by the rules of the game, which a GM may overrule. */
export class Objection extends Refusal {}
