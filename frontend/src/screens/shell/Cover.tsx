// A fortune-telling toy that really works, for when a stranger looks over a shoulder.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { below } from "../../device/chance";
import { COLOURS, type Colour } from "../../records/stones";
import { Bag } from "../../ui/Bag";
import { covered } from "../../ui/display";
import { focusOn } from "../../ui/focus";
import { fragment, useBackToClose } from "../../ui/route";
import { describeColour, Stone } from "../../ui/Stone";

const PLACES = ["Behind you", "Beside you", "Before you"];
const MEANINGS: Record<string, string> = {
  triangle: "A climb that is worth the breath.",
  leaf: "Something small, growing well.",
  drop: "Patience, a little at a time.",
  sun: "Plain good luck.",
  star: "A wish that is nearer than it looks.",
  flame: "An old enthusiasm, still warm.",
  wave: "A change that carries you along.",
  heart: "Someone who is glad of you.",
  moon: "An answer that comes after sleep.",
  square: "Firm ground and a good meal.",
  bolt: "Sudden news.",
  cloud: "A worry that blows over.",
  diamond: "A thing of value, overlooked.",
  cross: "Two roads, and both are fine.",
  hexagon: "Good work, done in company.",
  hourglass: "More time than you thought.",
};

export function Cover() {
  const [reading, setReading] = useState<readonly Colour[]>([]);
  const scatter = () => {
    const bag: Colour[] = [...COLOURS];
    setReading(PLACES.flatMap(() => bag.splice(below(bag.length), 1)));
  };
  const uncover = () => {
    covered.value = false;
  };
  const title = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => focusOn(title.current), []);
  useBackToClose(uncover);
  // Read before the screen beneath is hidden, and put back once it shows again.
  const [left] = useState({ screen: fragment.peek(), top: scrollY });
  useLayoutEffect(() => {
    scrollTo(0, 0);
    return () => queueMicrotask(() => fragment.peek() === left.screen && scrollTo(0, left.top));
  }, []);
  return (
    <main class="cover">
      <div class="page">
        <h1 class="centred" ref={title}>
          Pebbles
        </h1>
        <p class="quiet centred">Hold a question in mind, and let three stones answer.</p>
        <div class="reading stack" aria-live="polite">
          {!reading.length && <Bag of={COLOURS.map((colour) => ({ colour, stones: 1 }))} />}
          {reading.map((colour, place) => (
            <p class="card line" key={`${colour.name} ${place}`}>
              <Stone colour={colour} size="medium" />
              <span class="grow">
                <small>{`${PLACES[place]} · ${describeColour(colour)}`}</small>
                {MEANINGS[colour.symbol]}
              </span>
            </p>
          ))}
        </div>
        <div class="thumb">
          <button type="button" class="primary large" onClick={scatter}>
            Throw the stones
          </button>
          <button type="button" class="plain" onClick={uncover}>
            Put them away
          </button>
        </div>
      </div>
    </main>
  );
}
