"""A chase on the GM's tablet, with runners called by name."""

from tests.support.evening import Tablet

WINGS = {"name": "Wings", "level": 2, "mode": "Flight"}
BLINK = {"name": "Blink", "level": 3, "mode": "Teleport"}
RODS = {"name": "Rods", "level": 4}
SURE = 1_000  # Typed dice that meet any difficulty in these tests.


class Track(Tablet):
    """Unless told otherwise, a runner has 10 stress and adds 5: Dex 3 and Athletics 2."""

    def __init__(self, prey=("Wren",), seed=0, **sheets):
        super().__init__("chase", seed)
        self.ids = {}
        for name, sheet in {"Wren": {}, "Ash": {}, **sheets}.items():
            self.save(name, **sheet)
        if prey:
            self.start(prey, [name for name in self.ids if name not in prey])

    def save(self, name, **sheet):
        sheet = {"name": name, "body": 3, "soul": 2, "dex": 3, "athletics": 2, **sheet}
        self.ids[name] = self.do("create_runner", sheet=sheet, invite=True)
        return self.ids[name]

    def start(self, prey, hunters):
        prey, hunters = ([self.ids[name] for name in side] for side in (prey, hunters))
        return self.do("start_chase", prey=prey, hunters=hunters)

    def set(self, **changes):
        self.do("edit_settings", changes=changes)

    def act(self, command, name, **fields):
        return self.do(command, character=self.ids[name], **fields)

    def run(self, difficulty=6, overrule=False, **said):
        """Capitalised keywords are runners' plans or typed dice; the rest are the manoeuvre's."""
        sure = {name: SURE for name, lane in self.lanes.items() if lane["standing"] == "running"}
        terms = self.terms(difficulty, sure | said)
        # Totals that no dice give are overruled, where the rules object to nothing else.
        overrule = overrule or not self.preview("run_exchange", **terms)["objections"]
        return self.do("run_exchange", overrule=overrule, **terms)

    def foresee(self, difficulty=6, **said):
        forecasts = self.preview("run_exchange", **self.terms(difficulty, said))["forecasts"]
        return {self.name(one["runner"]): one for one in forecasts}

    def terms(self, difficulty, said):
        plans = [
            {"runner": self.ids[name], **(one if isinstance(one, dict) else {"total": one})}
            for name, one in said.items()
            if name in self.ids
        ]
        manoeuvre = {key: one for key, one in said.items() if key not in self.ids}
        return {"manoeuvre": {"difficulty": difficulty, **manoeuvre}, "plans": plans}

    def name(self, runner):
        return next(name for name, one in self.ids.items() if one == runner)

    @property
    def board(self):
        return self.shown["boards"][-1]

    @property
    def lanes(self):
        return {lane["name"]: lane for lane in self.board["lanes"]}

    @property
    def stress(self):
        return {name: lane["stress"] for name, lane in self.lanes.items()}

    @property
    def standings(self):
        return {name: lane["standing"] for name, lane in self.lanes.items()}

    @property
    def finish(self):
        return self.board["finish"] and self.board["finish"]["title"]

    def ran(self, name):
        """The working of a runner's latest run, and its difficulty."""
        runs = self.board["latest"]["exchange"]["runs"]
        return _read(next(run for run in runs if run["runner"] == self.ids[name])["check"])

    def shot(self, name):
        shots = self.board["latest"]["exchange"]["shots"]
        return _read(next(shot for shot in shots if shot["hunter"] == self.ids[name])["check"])


def plan(total=0, *, shot=None, surcharge=2, **choice):
    """With `shot`, the dice of a shot, the runner shoots."""
    choice = {"shoots": shot is not None, **choice}
    return {"total": total, "shot_total": shot, "surcharge": surcharge, "choice": choice}


def _read(check):
    parts = [*check["roll"]["parts"][1:], *check["modifiers"]]
    adds = {part["label"]: part["amount"] for part in parts if part["counts"]}
    assert check["value"] == check["roll"]["parts"][0]["amount"] + sum(adds.values())
    return adds, check["against"]["value"]


PLAIN = {"Dex": 3, "Athletics": 2}
