import { LinkLine, Page } from "../../../ui/Page";
import { route } from "../../../ui/route";
import { heldNow } from "../../desk/command";
import { ChangePin } from "../../desk/Lock";
import { Seats } from "../../desk/Seats";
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
    case "rules":
      return <Rules settings={settings} back="/game" />;
  }
  return (
    <Page title={heldNow().game.name}>
      <ul class="list">
        <LinkLine to="/game/day" hint="The end time, meetings and safety">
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
      <ChangePin />
    </Page>
  );
}
