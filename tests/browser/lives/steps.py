"""Steps on the park game's screens."""


def unlock(gm, button="Return to the GM"):
    gm.tap(button)
    gm.fill({"PIN": "4711"})
    gm.misses("I forgot the PIN")


def knock_out(player):
    player.go("/more/lost")
    player.fill({"Knocked out": True})
    player.tap("Done")
    player.sees("Free at")
    return player.events("harm.suffered")[-1]["time"]
