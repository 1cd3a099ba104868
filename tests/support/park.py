"""Short ways through a park player's phone, for tests that are about something else."""

from playwright.sync_api import expect

_TURN = """hidden => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""


def draw(player):
    """One event, if it can be saved."""
    player.go("/challenge")
    player.fill({"Their Ka": 12})
    player.tap("Draw")


def challenge(player):
    """Two events."""
    draw(player)
    player.tap("Done")
    expect(player.button("Challenge")).to_be_visible()


def knock_out(player):
    """For five minutes, from the time that it returns."""
    player.go("/more/lost")
    player.fill({"Knocked out": True})
    player.tap("Done")
    player.sees("Free at")
    return player.events("harm.suffered")[-1]["time"]


def put_away(device):
    device.page.evaluate(_TURN, True)


def take_out(device):
    """It also makes the app sync."""
    device.page.evaluate(_TURN, False)


def set_clock(device, milliseconds):
    """While the phone is put away, so that a later time is time that has passed."""
    put_away(device)
    device.context.clock.set_system_time(milliseconds / 1000)
    take_out(device)


def events_on_server(server, name):
    """Besides the one that it wrote as it joined."""
    seats = server.view(server.gm)["desk"]["seats"]
    return next(seat["events"] - 1 for seat in seats if seat["name"] == name)


def member(server, name):
    """A character, as the GMs see them."""
    cast = server.view(server.gm)["play"]["cast"]
    return next(one for one in cast if one["sheet"]["name"] == name)


def set_ka(server, name, ka):
    server.command(
        server.gm, "edit_character", character=member(server, name)["id"], sheet={"ka": ka}
    )
