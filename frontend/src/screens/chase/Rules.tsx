import { RULINGS, SUMMARY } from "../../records/chase";
import { Card, Page } from "../../ui/Page";
import { UNTESTED } from "../table/SettingsForm";

export function Rules({ back }: { back?: string }) {
  return (
    <Page title="Rules" back={back}>
      <Card title="In brief">
        <ul class="bullets">
          {SUMMARY.map((rule) => (
            <li key={rule}>{rule}</li>
          ))}
        </ul>
      </Card>
      <Card title="House rulings">
        <p class="quiet small">{UNTESTED} The GM has the last word.</p>
        {RULINGS.map(({ key, topic, text }) => (
          <p key={key}>
            <b>{topic}.</b> {text}
          </p>
        ))}
      </Card>
    </Page>
  );
}
