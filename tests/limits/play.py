"""The limits of each game. At a limit, the GM's screen must still open."""

from tests.limits.capped import Limits
from tests.support.table import Table

CLAW = {"name": "Claw", "damage": []}
limit = Limits()


def challenge(**fields):
    table = Table()
    invited, _ = table.gm.play("create_character", sheet={"name": "Ed", "ka": 12}, invite=True)
    phone = table.device_for(invited.fact.seat)
    table.gm.receive(event.line for event in phone.play("challenge", **fields))
    table.gm.desk()


def in_batches(gm, count, size, command, field, **fields):
    for start in range(0, count, size):
        gm.play(command, **fields, **{field: min(size, count - start)})
    gm.desk()


def ogres(count=1, **sheet):
    gm, sheet = Table("wars").gm, {"name": "Ogre", "typed": {"hp": 9, "initiative": 0}, **sheet}
    in_batches(gm, count, 50, "enlist", "copies", sheet=sheet, side="foe")
    return gm, list(gm.game.world.figures)


def bandits(count):
    gm = Table("pool").gm
    in_batches(gm, count, 40, "add_extras", "count")
    return gm, list(gm.game.world.characters)


def guards(count, dice="4dF", **sheet):
    gm = Table("chase").gm
    if dice != "4dF":
        gm.play("edit_settings", changes={"dice": dice})
    in_batches(gm, count, 40, "add_extras", "count", sheet={"name": "Guard", **sheet})
    return gm, list(gm.game.world.roster)


def an_exchange(runners=2, difficulty=5, **how):
    gm, (prey, *hunters) = guards(runners, **how)
    gm.play("start_chase", prey=[prey], hunters=hunters)
    gm.preview("run_exchange", manoeuvre={"difficulty": difficulty})
    gm.play("run_exchange", manoeuvre={"difficulty": difficulty})
    gm.desk()


@limit(100_000, "at most 100,000 stones")
def stones_in_a_bag(count):
    challenge(opponent={"ka": count - 12})


@limit(100, "at most 100 allies")
def allies(count):
    challenge(opponent={"ka": 12}, allies=[{"ka": 12}] * count)


@limit(1_000, "at most 1,000 dice")
def dice_in_a_throw(count):
    gm, (ogre,) = ogres()
    gm.play("hurt", character=ogre, dice=f"{count}d6", damage_type="fire")
    gm.desk()


@limit(20, "20 of your moves are waiting")
def moves_waiting_for_the_gm(count):
    gm, _ = guards(1)
    invited, made = gm.play("create_runner", sheet={"name": "Wren"}, invite=True)
    gm.play("start_chase", prey=[made.id], hunters=list(gm.game.world.roster)[:1])
    phone = gm.table.device_for(invited.fact.seat)
    for _ in range(count):
        phone.play("drop_out", character=made.id)


@limit(500, "at most 500 characters")
def pool_characters(count):
    bandits(count)


@limit(200, "at most 200")
def pool_characters_in_a_fight(count):
    gm, cast = bandits(count)
    gm.play("start_fight", characters=cast)
    gm.play("roll_all_initiative")
    gm.desk()


@limit(20, "20 extended rolls")
def pool_extended_rolls(count):
    gm, (bandit,) = bandits(1)
    for _ in range(count):
        gm.play("gather_herbs", character=bandit, doses=1, difficulty=4)


@limit(500, "at most 500 characters")
def wars_characters(count):
    ogres(count)


@limit(200, "at most 200")
def wars_characters_in_a_fight(count):
    gm, cast = ogres(count)
    gm.play("roll_initiative", characters=cast)
    gm.desk()


@limit(20, "at most 20 weapons")
def wars_weapons(count):
    ogres(weapons=[CLAW | {"name": f"Claw {n}"} for n in range(count)])


@limit(60, "at most 60 spells")
def wars_spells(count):
    ogres(spells=[{"name": f"Spell {n}"} for n in range(count)])


@limit(40, "at most 40 skills")
def wars_skills(count):
    ogres(skills=[{"name": f"Skill {n}", "ability": "wisdom"} for n in range(count)])


@limit(30, "at most 30 conditions")
def wars_conditions(count):
    gm, (ogre,) = ogres()
    for number in range(count):
        gm.play("add_condition", character=ogre, name=f"Curse {number}")
    gm.desk()


@limit(100, "at most 100 units")
def wars_units(count):
    gm, _ = ogres()
    for number in range(count):
        gm.play("muster", name=f"Host {number}", side="foe")
    gm.desk()


@limit(1_000, "at most 1,000 runners")
def saved_runners(count):
    guards(count)


@limit(40, "at most 40 runners")
def runners_in_a_chase(count):
    an_exchange(count)


@limit(10, "At most 10 chases")
def chases_at_once(count):
    gm, cast = guards(2 * count)
    for prey, hunter in zip(cast[::2], cast[1::2], strict=True):
        gm.play("start_chase", prey=[prey], hunters=[hunter])
    gm.desk()


@limit(12, "at most 12 movement talents")
def a_runners_talents(count):
    an_exchange(talents=[{"name": f"Gift {n}", "level": 1} for n in range(count)])


@limit(1_000, "from 0 to 1,000")
def a_runners_level(level):
    an_exchange(dex=level, body=level)


@limit(10_000, "from 0 to 10,000")
def a_manoeuvres_difficulty(difficulty):
    an_exchange(difficulty=difficulty)


@limit(80, "at most 80 characters")
def a_dice_expressions_length(length):
    an_exchange(dice="d6 +" + "1".rjust(length - 4))


@limit(100, "at most 100 dice")
def dice_in_a_chase(count):
    an_exchange(dice=f"{count}d6")


@limit(4, "at most 4 sets")
def sets_of_dice_in_a_chase(count):
    an_exchange(dice="+".join(f"d{4 + n}" for n in range(count)))


@limit(10_000, "at most 10,000 apart")
def the_spread_of_a_chases_dice(spread):
    an_exchange(dice=f"10d1000+d{spread - 9_990 + 1}")
