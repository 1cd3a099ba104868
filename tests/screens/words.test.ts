import { expect, test } from "vitest";
import { listIn } from "../../frontend/src/ui/words";

test("a comma inside brackets does not part a list", () => {
  const typed = "Tongues (Greek, Latin), Fencing;\nRiding,";
  expect(listIn(typed)).toEqual(["Tongues (Greek, Latin)", "Fencing", "Riding"]);
});
