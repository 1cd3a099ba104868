// A stone that has been drawn and saved: the ally's choice if it is theirs, then the consequences.

import { countsOf, type Principal } from "../../../pocket/bag";
import { type Drawn as Draw, winnerOf } from "../../../pocket/challenge";
import type { ChallengeDrawn } from "../../../records/lives";
import { Action } from "../../../ui/action";
import type { Share } from "../../../ui/Bag";
import { useBound } from "../../../ui/draft";
import { TextField } from "../../../ui/fields";
import { Fold } from "../../../ui/Page";
import { dotted } from "../../../ui/words";
import { Drawn } from "../Drawn";
import { Consequences } from "./Consequences";
import { move, type Playing } from "./moves";
import { called, sharesOf } from "./sides";

const HOW = { drawn: "", entered: "real stones", conceded: "conceded" };

export function Result({ persona, drawn }: Playing & { drawn: Draw }) {
  const { data } = drawn;
  const winner = winnerOf(persona, drawn);
  const name = (side: Principal) => called(data[side], side);
  const verdict = winner ? `${name(winner)} wins` : `${ownerOf(data).owner} chooses`;
  const loser = winner === "attacker" ? "defender" : "attacker";
  return (
    <div class="page">
      <StoneDrawn drawn={data} verdict={verdict} note={`draw ${data.number}`} />
      <div class="stack grow after-reveal" key={winner}>
        {winner ? (
          <Consequences
            persona={persona}
            base={{ type: "settle", challenge: drawn.id }}
            question={`What happens to ${data[loser].name.trim() || `the ${loser}`}?`}
            standing={data.part === winner ? "winner" : data.part === loser ? "loser" : "onlooker"}
            winnerName={data[winner].name}
            orichalka={data.orichalka}
          >
            <VoidDraw persona={persona} drawn={drawn} />
          </Consequences>
        ) : (
          <>
            <p class="centred">Hand over the phone. The choice is free, whatever was promised.</p>
            <div class="columns">
              {(["attacker", "defender"] as const).map((side) => (
                <Action
                  key={side}
                  look="even"
                  does={() =>
                    move(persona, { type: "choose_winner", challenge: drawn.id, winner: side })
                  }
                >
                  {name(side)} wins
                </Action>
              ))}
            </div>
            <VoidDraw persona={persona} drawn={drawn} />
          </>
        )}
      </div>
    </div>
  );
}

export function StoneDrawn(props: { drawn: ChallengeDrawn; verdict: string; note: string }) {
  const { owner, colour } = ownerOf(props.drawn);
  const [attacker, defender, ...allies] = countsOf(props.drawn.stones);
  return (
    <Drawn colour={colour} whose={`${owner}'s stone`} verdict={props.verdict}>
      {dotted(
        `${attacker} against ${defender}${allies.length ? `, with ${allies.join(" + ")} from allies` : ""}`,
        HOW[props.drawn.how],
        props.note,
      )}
    </Drawn>
  );
}

function VoidDraw({ persona, drawn }: Pick<Playing, "persona"> & { drawn: Draw }) {
  const reason = useBound("");
  return (
    <Fold title="Drawn by mistake?">
      <TextField label="Why" hint="It stays on record, and the GMs will see it." {...reason} />
      <Action
        look="danger"
        does={() => move(persona, { type: "void", target: drawn.id, reason: reason.value })}
      >
        Void it
      </Action>
    </Fold>
  );
}

function ownerOf(drawn: ChallengeDrawn): Share {
  return sharesOf(drawn)[drawn.stone] as Share;
}
