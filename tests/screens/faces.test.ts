import { expect, test } from "vitest";
import { D6, D20, FATE } from "../../frontend/src/records/table";
import { facesIn } from "../../frontend/src/screens/table/faces";

test.each(["4 1 2", "412", "4,1, 2,", " 4;1.2 ", "４１２"])("%j is three d6", (text) => {
  expect(facesIn(text, D6)).toEqual([4, 1, 2]);
});

test("the digits of a d20 stay together", () => {
  expect(facesIn("12 3", D20)).toEqual([12, 3]);
});

test.each(["+-0+", "+ − 0 +", "1 -1 0 +1"])("%j is four Fate dice", (text) => {
  expect(facesIn(text, FATE)).toEqual([1, -1, 0, 1]);
});

test("what is no face is not dropped, so that it is refused", () => {
  expect(facesIn("4 x 2", D6).map(Number.isInteger)).toEqual([true, false, true]);
});
