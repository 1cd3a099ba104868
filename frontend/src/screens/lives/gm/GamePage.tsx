import { LinkLine, Page } from "../../../ui/Page";
import { route } from "../../../ui/route";
import { dotted } from "../../../ui/words";
import { heldNow } from "../../desk/command";
import { ChangePin } from "../../desk/Lock";
import { Seats } from "../../desk/Seats";
import { DebriefPage } from "../debrief/DebriefPage";
import { Review } from "../debrief/Review";
import { ExportPage } from "../files/ExportPage";
import { ImportPage } from "../files/ImportPage";
import { PrintKit } from "../print/PrintKit";
import { Rules } from "../Rules";
import type { Running } from "./commands";
import { headcount, Roll } from "./Roll";
import { DaySettings, HouseRulings, Lists } from "./SettingsForms";

export function GamePage({ play, desk }: Running) {
  const { settings } = play;
  switch (route.value[1]) {
    case "day":
      return <DaySettings settings={settings} />;
    case "rulings":
      return <HouseRulings settings={settings} />;
    case "lists":
      return <Lists settings={settings} />;
    case "roll":
      return <Roll play={play} />;
    case "seats":
      return <Seats desk={desk} back="/game" />;
    case "import":
      return <ImportPage />;
    case "export":
      return <ExportPage />;
    case "print":
      return <PrintKit play={play} desk={desk} />;
    case "debrief":
      return <DebriefPage play={play} desk={desk} />;
    case "next":
      return <Review play={play} desk={desk} />;
    case "rules":
      return <Rules settings={settings} back="/game" />;
  }
  return (
    <Page title={heldNow().game.name}>
      {play.games.length > 1 && (
        <p class="quiet">{dotted(`Game ${play.games.length}`, play.games.at(-1))}</p>
      )}
      <ul class="list">
        <LinkLine to="/game/day" hint="Times, meetings, the briefing and safety">
          The day
        </LinkLine>
        <LinkLine to="/game/roll" hint={headcount(play)}>
          Headcount
        </LinkLine>
        <LinkLine to="/game/seats" hint="Players' links, and a second GM">
          Seats and invitations
        </LinkLine>
        <LinkLine to="/game/rulings" hint="Where the rules are silent">
          House rulings
        </LinkLine>
        <LinkLine to="/game/lists" hint="Bad days, disciplines and the guide to the tribes">
          Elements and tribes
        </LinkLine>
        <LinkLine to="/game/rules" hint="As the players see them">
          Rules
        </LinkLine>
        <LinkLine to="/device">Sync and this device</LinkLine>
      </ul>
      <h2>Before and after</h2>
      <ul class="list">
        <LinkLine to="/game/import" hint="A cast from a spreadsheet, or a scenario">
          Import
        </LinkLine>
        <LinkLine to="/game/print" hint="Cards, clue tags and the GM's sheets">
          Print kit
        </LinkLine>
        <LinkLine to="/game/debrief" hint="What happened, and what to reveal">
          Debrief
        </LinkLine>
        <LinkLine to="/game/next" hint="Carry the cast over">
          The next game
        </LinkLine>
        <LinkLine to="/game/export" hint="The scenario to share, or the cast for a spreadsheet">
          Export
        </LinkLine>
      </ul>
      <ChangePin />
    </Page>
  );
}
