// The GM's screen for the coming exchange.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Board, ChaseView, Forecast, Lane, Plan } from "../../../records/chase";
import { Action } from "../../../ui/action";
import type { Bound } from "../../../ui/draft";
import { Warnings } from "../../../ui/Page";
import { signed } from "../../../ui/words";
import { inSecret, move, roll } from "../../table/moves";
import { Onward } from "../../table/Turns";
import { Lanes } from "../stress/Lanes";
import { RunnerRulings } from "../stress/RunnerRulings";
import { running } from "../words";
import { DiceNote } from "./DiceNote";
import { isTyped, typedSoFar, useExchangeDraft, useOutlook } from "./draft";
import { LastExchange, Reminder } from "./LastExchange";
import { ManoeuvreFields } from "./ManoeuvreFields";
import { PlanFields } from "./PlanFields";

interface ExchangingProps {
  view: ChaseView;
  board: Board;
  /** What is seldom needed, after all else. */
  children: ComponentChildren;
}

export function Exchanging({ view, board, children }: ExchangingProps) {
  const { manoeuvre, plan } = useExchangeDraft(board);
  const { announced } = board;
  const prey = running(board, "prey");
  const plans = running(board).map(({ id }) => plan(id).value);
  const command = {
    type: "run_exchange",
    chase: board.id,
    manoeuvre: announced ? null : manoeuvre.value,
    plans,
  };
  const { outlook, stale } = useOutlook({ ...command, plans: plans.map(typedSoFar) });
  const forecastOf = ({ id, standing }: Lane) =>
    standing === "running" ? outlook?.forecasts.find(({ runner }) => runner === id) : undefined;
  const toRoll =
    !outlook || outlook.forecasts.some((one) => lacksDice(one, plan(one.runner).value));
  const announce = () =>
    move({
      type: "declare",
      character: manoeuvre.value.leader ?? prey[0]?.id,
      manoeuvre: manoeuvre.value,
    });
  const phones = view.roster.some(({ seat, chase }) => seat && chase === board.id);

  return (
    <div class="course" data-stale={stale}>
      <div class="stack call">
        <div class="narrow" aria-hidden="true">
          <Lanes board={board} compact />
        </div>
        <Reminder board={board} />
        <section class="card stack" aria-label="The manoeuvre">
          {announced ? (
            <>
              <p class="announced">{announced.text}</p>
              <p class="quiet small">Players can now roll on their phones.</p>
              <Action does={() => move({ type: "void", target: announced.id })}>
                Take it back
              </Action>
            </>
          ) : (
            <ManoeuvreFields prey={prey} routes={board.routes} {...manoeuvre} />
          )}
          <Warnings of={outlook?.objections ?? []} />
        </section>
      </div>
      <Lanes board={board}>
        {(lane) => (
          <Planning
            board={board}
            lane={lane}
            forecast={forecastOf(lane)}
            view={view}
            plan={plan(lane.id)}
          />
        )}
      </Lanes>
      <Onward does={() => roll(command)}>
        {view.dice && toRoll ? "Roll" : "Run"} {inSecret.value ? "in secret" : "the exchange"}
      </Onward>
      <div class="stack after">
        {phones && !announced && <Action does={announce}>Announce it to the phones</Action>}
        <DiceNote view={view} link />
        <LastExchange board={board} undoable />
        {children}
      </div>
    </div>
  );
}

function lacksDice({ run, shot }: Forecast, { total, shot_total }: Plan): boolean {
  return !(run.answered || isTyped(total)) || (!!shot && !(shot.answered || isTyped(shot_total)));
}

interface PlanningProps {
  board: Board;
  lane: Lane;
  forecast: Forecast | undefined;
  view: ChaseView;
  plan: Bound<Plan>;
}

function Planning({ board, lane, forecast, view, plan }: PlanningProps) {
  const [ruling, setRuling] = useState(false);
  const { surcharge } = plan.value;
  const charge = (by: number) =>
    plan.onChange({ ...plan.value, surcharge: Math.max(1, surcharge + by) });
  const rulable = lane.standing !== "dropped_out" && lane.standing !== "split_off";
  return (
    <>
      {rulable && (
        <button
          type="button"
          class="plain more"
          aria-label={`More for ${lane.name}`}
          onClick={() => setRuling(true)}
        >
          More
        </button>
      )}
      {forecast && (
        <PlanFields forecast={forecast} prey={running(board, "prey")} view={view} {...plan}>
          {forecast.option.way === "improvise" && (
            <div class="stepper">
              <button type="button" aria-label="Lower the surcharge" onClick={() => charge(-1)}>
                −
              </button>
              <output aria-label="Surcharge">{signed(surcharge)}</output>
              <button type="button" aria-label="Raise the surcharge" onClick={() => charge(1)}>
                +
              </button>
            </div>
          )}
        </PlanFields>
      )}
      {ruling && (
        <RunnerRulings chase={board.id} lane={lane} plan={plan} close={() => setRuling(false)} />
      )}
    </>
  );
}
