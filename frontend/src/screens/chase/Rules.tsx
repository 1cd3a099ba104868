import { RULINGS, SUMMARY } from "../../records/chase";
import { Card, Page } from "../../ui/Page";

export function Rules({ back }: { back?: string }) {
  return (
    <Page title="Chase rules" back={back}>
      <Card title="In brief">
        <ul class="bullets">
          {SUMMARY.map((rule) => (
            <li key={rule}>{rule}</li>
          ))}
        </ul>
      </Card>
      <Card title="House rulings">
        <p class="quiet small">
          These fill gaps in the rules. They are model-written, not the author’s, and have not been
          playtested. The GM has the last word.
        </p>
        {RULINGS.map(({ key, topic, text }) => (
          <p key={key}>
            <b>{topic}.</b> {text}
          </p>
        ))}
      </Card>
    </Page>
  );
}
