"""The rules in brief, and the house rulings that fill the gaps in them."""

from dataclasses import dataclass

SEQUENCE = 4  # Exchanges (rule 10).

REMINDER = "Talents that last a sequence run out, and quanta recover."


@dataclass(frozen=True)
class Ruling:
    key: str
    topic: str
    text: str


SUMMARY = (
    "Everyone starts with stress of 2 × (Body + Soul), and is out when none is left.",
    "In each exchange the prey names a manoeuvre and its difficulty. Everyone rolls Dex + "
    "Athletics, plus a movement talent that fits, and loses what they fall short by.",
    "Four exchanges are a sequence. At its end everyone loses 1, talents that last a sequence "
    "run out, and quanta recover.",
    "A hunter with a movement mode that the prey lacks may roll against 7 with it, unless the "
    "route cancels it.",
    "When the prey uses a mode that a hunter lacks, that hunter improvises at +1 or more.",
    "A hunter may shoot, at −1 to both the shot and the run, with skill no higher than Athletics. "
    "Each hit puts the prey at −1 for this exchange, and does no damage.",
    "The prey may hamper the route, which puts them and all who take it at −1.",
)

_RULINGS = (
    ("Dice", "Type totals, or let the app roll dice of your choice. Its default, 4dF, is a guess."),
    ("Scale", "Levels are any whole numbers. Quanta get a reminder and are not counted."),
    ("Stress", "It is a reserve that drains, and a runner is out at 0."),
    ("Tiring", "Everyone loses 1 after every fourth exchange. A setting makes it every exchange."),
    ("Endings", "A prey who is out is caught. When every hunter is out, the prey escapes."),
    ("Spent together", "Losses land at once. The less overdrawn side wins; the prey wins a tie."),
    ("The prey’s roll", "The prey rolls for the manoeuvre like everyone else."),
    ("Difficulty", "The prey may name any number that the GM allows. A setting caps it."),
    ("Success", "Equalling the difficulty succeeds, and beating it earns nothing more."),
    ("Hampering", "It costs the prey −1 and each follower −1. A setting puts the prey at −2."),
    ("Who is hampered", "Improvisers are, once. Shots and hunters in their own mode are not."),
    ("Order", "Manoeuvre and hampering, the hunters’ choices, shots, runs, and then stress."),
    ("Against 7", "It is Dex + Athletics + the mode’s talent, by choice, made before rolling."),
    ("Several talents", "Only the highest that fits is added."),
    ("Improvising", "The GM sets each surcharge, usually +2. A hunter with no idea drops out."),
    ("Rival modes", "A hunter who can use a mode of their own rolls against 7, with no surcharge."),
    (
        "The shot",
        "Dex + the lower of ranged skill and Athletics − 1, with no talent. "
        "The sheet may name another attribute.",
    ),
    ("Shots from elsewhere", "A shot is against the prey’s number, whichever way the hunter took."),
    ("Who shoots", "Each hunter may shoot once in an exchange. The prey only hampers."),
    ("Hits", "They do no harm unless the GM adjusts stress, and are forgotten after the exchange."),
    (
        "Comings and goings",
        "One prey leads, and each is caught alone. A split is a new chase. "
        "Joiners start full, and anyone may drop out.",
    ),
    ("Afterwards", "Stress is not carried from one chase to the next."),
    ("Slips in the text", "Its typing slips are read as meant, and a power counts as a talent."),
)
RULINGS = tuple(Ruling(f"A{number}", *ruling) for number, ruling in enumerate(_RULINGS, start=1))
