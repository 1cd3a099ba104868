"""A tablet reads a roster as a spreadsheet saved it, with no server."""

from tests.support.forked import ForkedServer

WARNING = "The file is not UTF-8"
NAMES = {
    "utf-16": ("Zoë", "Иван"),
    "cp1252": ("Zoë Lefèvre", "Hélène Muñoz"),
    "cp932": ("山田さくら", "佐藤たけし"),
    "cp1251": ("Иван Царевич", "Марья Моревна"),
}


def test_a_tablet_reads_any_letters_offline(tablet, tmp_path):
    with ForkedServer(tmp_path / "home", "serve") as server:
        gm = tablet()
        gm.open(server.owner).sees("This device is the owner's")
        gm.go("/join/new")
        gm.fill({"Name of the game": "The Firebird", "Your name": "Mara"})
        gm.tap("Make the game")
        gm.sees("Ready offline")
    gm.page.reload()

    gm.follow("import a spreadsheet")
    for encoding, names in NAMES.items():
        rows = ["Name;Ka;Element", *(f"{name};14;Fire" for name in names), ""]
        (file := tmp_path / f"{encoding}.csv").write_bytes("\r\n".join(rows).encode(encoding))
        gm.field("A file").set_input_files(file)
        gm.sees(*names)
        assert gm.page.get_by_text(WARNING).count() == (encoding != "utf-16")
    gm.tap("Import it all")
    gm.follow("Марья Моревна")
