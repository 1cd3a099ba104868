import "./ui/styles/index.css";
import { render } from "preact";
import { keepTicking } from "./device/clock";
import { explain } from "./device/refusal";
import { resume } from "./device/seats";
import { App } from "./screens/shell/App";
import { keepInTouch } from "./screens/shell/contact";
import { followDisplayChoices } from "./ui/display";

followDisplayChoices();
keepTicking();

// The first screen comes from the device alone. The network is not tried until it is up.
resume()
  .then(() => "", explain)
  .then((problem) => {
    render(<App problem={problem} />, document.getElementById("app") as HTMLElement);
    setTimeout(keepInTouch);
  });
