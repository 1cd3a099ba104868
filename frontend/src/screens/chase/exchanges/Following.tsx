// The chase on a player's phone: everyone's stress, and their own next move.

import type { Board, ChaseView, Lane, Saved } from "../../../records/chase";
import type { TableView } from "../../../records/table";
import { Action } from "../../../ui/action";
import { Card, Empty, Page, Warnings } from "../../../ui/Page";
import { DiceTray } from "../../table/Dice";
import { Intents } from "../../table/Intents";
import { move } from "../../table/moves";
import { Onward } from "../../table/Turns";
import { Verdict } from "../endings/Verdict";
import { Lanes, Sequence } from "../stress/Lanes";
import { running, titleOf } from "../words";
import { DiceNote } from "./DiceNote";
import { isTyped, typedSoFar, useExchangeDraft, useOutlook } from "./draft";
import { Earlier, LastExchange, Reminder } from "./LastExchange";
import { ManoeuvreFields } from "./ManoeuvreFields";
import { Odds, PlanFields, runOdds, shotOdds } from "./PlanFields";

interface MoveProps {
  view: ChaseView;
  board: Board;
  lane: Lane;
}

export function Following({ play, own }: { play: TableView<ChaseView>; own: Saved }) {
  const view = play.shown;
  const board =
    view.boards.find(({ id }) => id === own.chase) ??
    view.boards.filter(({ lanes }) => lanes.some(({ id }) => id === own.id)).at(-1) ??
    view.boards.at(-1);
  if (!board) {
    return (
      <Page title={own.sheet.name}>
        <Empty>No chase has begun. It will appear here when your GM starts one.</Empty>
      </Page>
    );
  }
  const lane = own.chase ? board.lanes.find(({ id }) => id === own.id) : undefined;
  const free = lane && !play.intents.length;
  return (
    <div class="chase following">
      <Page title={titleOf(board)} aside={!board.finish && <Sequence board={board} />}>
        {board.finish ? <Verdict board={board} /> : <Reminder board={board} />}
        <Lanes board={board} compact />
        <Intents intents={play.intents} />
        {board.announced && <p class="announced">{board.announced.text}</p>}
        {free && <NextMove view={view} board={board} lane={lane} />}
        <LastExchange board={board} />
        {free && (
          <Action does={() => move({ type: "drop_out", character: lane.id })}>
            {lane.side === "prey" ? "Ask to give up" : "Ask to drop out"}
          </Action>
        )}
        <Earlier entries={play.journal} />
      </Page>
    </div>
  );
}

function NextMove(props: MoveProps) {
  const { board, lane } = props;
  if (board.announced?.choices[lane.id]) return <Answered {...props} />;
  if (board.announced) return <Answering {...props} />;
  if (lane.side === "prey") return <Declaring {...props} />;
  return <p class="quiet">Waiting for the prey to name a manoeuvre.</p>;
}

function Declaring({ board, lane }: MoveProps) {
  const { manoeuvre } = useExchangeDraft(board);
  const command = { type: "declare", character: lane.id, manoeuvre: manoeuvre.value };
  const { outlook, stale } = useOutlook(command);
  const forecast = outlook?.forecasts[0];
  return (
    <>
      <Card title="Your manoeuvre">
        <ManoeuvreFields prey={[lane]} routes={board.routes} {...manoeuvre} />
        {forecast && !stale && (
          <Odds label="Run" prospect={forecast.run}>
            {runOdds(forecast)}
          </Odds>
        )}
        <Warnings of={outlook?.objections ?? []} />
      </Card>
      <Onward does={() => move(command)}>Name the manoeuvre</Onward>
    </>
  );
}

function Answering({ view, board, lane }: MoveProps) {
  const plan = useExchangeDraft(board).plan(lane.id);
  const answer = ({ choice, total, shot_total } = plan.value) => ({
    type: "answer",
    character: lane.id,
    ...(choice && { choice }),
    total,
    shot_total,
  });
  const { outlook } = useOutlook(answer(typedSoFar(plan.value)));
  const forecast = outlook?.forecasts[0];
  const { total, shot_total } = plan.value;
  const typed = isTyped(total) && (!forecast?.shot || isTyped(shot_total));
  return (
    <>
      <Card title="Your roll">
        {forecast && (
          <PlanFields forecast={forecast} prey={running(board, "prey")} view={view} {...plan} />
        )}
        <Warnings of={outlook?.objections ?? []} />
        <DiceNote view={view} />
      </Card>
      <Onward does={() => move(answer())}>
        {view.dice && !typed ? `Roll ${view.dice}` : "Send my total"}
      </Onward>
    </>
  );
}

function Answered({ board, lane }: MoveProps) {
  const choice = board.announced?.choices[lane.id];
  const { outlook } = useOutlook({ type: "answer", character: lane.id, choice });
  const forecast = outlook?.forecasts[0];
  const throws = [forecast?.shot, forecast?.run].flatMap((one) => one?.answered?.throws ?? []);
  return (
    <Card title="You have rolled">
      {throws.map((one) => (
        <DiceTray key={one.number} tray={{ throw: one, marks: [] }} large />
      ))}
      {forecast?.shot && (
        <Odds label="Shot" prospect={forecast.shot}>
          {shotOdds(forecast.shot)}
        </Odds>
      )}
      {forecast && (
        <Odds label="Run" prospect={forecast.run}>
          {runOdds(forecast)}
        </Odds>
      )}
      <p class="quiet small">
        It counts once it reaches the GM, who adds any hits and rulings. With no network, say your
        dice aloud.
      </p>
    </Card>
  );
}
