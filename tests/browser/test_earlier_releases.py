import gzip
import json

from playwright.sync_api import expect

from tests.support.releases import contents_of, each_release, unpack_database
from tests.support.server import Server


@each_release
def test_a_phones_storage_and_its_file_open_and_its_unsent_draw_is_sent(phone, release, tmp_path):
    contents = contents_of(release)
    gm = next(iter(contents["games"]["lives"]["invitations"].values()))
    storage = json.loads(gzip.decompress((release / "phone.json.gz").read_bytes()))
    with Server(unpack_database(release, tmp_path / "data"), "serve") as server:
        old = phone(storage_state={"origins": [{**storage, "origin": server.url}]}).open(server.url)
        expect(old.page.get_by_label("Stone drawn")).to_be_visible()
        old.sees("Ready offline", "0 unsent")
        timeline = server.view(gm)["desk"]["timeline"]
        assert [entry["line"]["type"] for entry in timeline].count("challenge.drawn") == 1

        new = phone().open(f"{server.url}/#/join/file")
        new.page.get_by_label("Choose the file").set_input_files(release / "player.kastone.txt")
        new.tap("Open it as Phil")
        expect(new.page.get_by_label("Stone drawn")).to_be_visible()
        for device in (old, new):
            assert [note["text"] for note in device.stored()["notes"]] == [contents["note"]]

        old.go("/device")
        old.page.get_by_role("button", name="Open The GM").click()
        old.sees("Sandy")
