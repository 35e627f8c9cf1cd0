// The Kibitz solver for other pages. A deal is PBN, LIN, a handviewer link or four hands.
import { solvers } from "./pool.js";

/** The double-dummy table of a deal, with par if the deal states its vulnerability. */
export function solve(deal, { signal = undefined } = {}) {
  return solvers.call("solve", [String(deal)], { signal });
}

/** The par of a table, given as the twenty digits that `solve` returns. */
export function par(table, { vulnerable = "None", dealer = "N" } = {}) {
  return solvers.call("par", [table, vulnerable, dealer].map(String));
}

/** What each card cost: of the record's own play, or of the given cards. */
export function analyse(record, { cards = undefined, signal = undefined } = {}) {
  return solvers.call("analyse", [String(record), cards?.join(" ") ?? null], { signal });
}
