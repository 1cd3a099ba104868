"""Who is still to come to a GM meeting, and the news that ends it."""

from tests.engine.games.lives.park import Park
from tests.support.table import meet


def turnout(park, since):
    called = park.gm.preview("read_turnout", since=park.at(since))
    names = {character: name for name, character in park.ids.items()}
    return [names[one] for one in called.came], [names[one] for one in called.to_come]


def test_each_meeting_waits_for_everyone_but_the_absent_and_those_gone_home():
    park = Park("Ed", "Ted", "Una", "Sol")
    park.gm.play("check_in", character=park.ids["Ed"])
    park.gm.play("mark_presence", character=park.ids["Sol"], presence="absent")
    assert turnout(park, 0) == (["Ed"], ["Ted", "Una"])

    park.wait(30)
    assert turnout(park, 30) == ([], ["Ed", "Ted", "Una"])
    park.gm.play("check_in", character=park.ids["Ted"])
    park.gm.play("mark_presence", character=park.ids["Ted"], presence="left")
    park["Noor"].play("check_in", character=park.ids["Una"])
    meet(park.gm, park["Noor"])
    assert turnout(park, 30) == (["Ted", "Una"], ["Ed"])

    park.wait(30)
    assert turnout(park, 60) == ([], ["Ed", "Una"])


def test_news_is_told_once_however_late_it_arrives():
    park = Park("Ed", "Ted", "Una")
    ed, una = park["Ed"], park["Una"]
    una.play("share_note", text="Ted lies")
    park.challenge("Ted", "Ed", winner="Ed")
    meet(park.gm, ed)
    first = park.gm.preview("read_news")
    assert first.asked == ()
    assert first.happened
    assert all("Ed" in line.text for line in first.happened)

    park.wait(30)
    meet(park.gm, una)  # She missed the first meeting.
    second = park.gm.preview("read_news", heard=first.heard)
    (note,) = second.asked
    assert ("Ted lies" in note.text, note.time, second.happened) == (True, park.at(0), ())
    third = park.gm.preview("read_news", heard=second.heard)
    assert (third.asked, third.happened, third.heard) == ((), (), second.heard)


def test_long_news_keeps_its_latest_hundred_lines():
    park = Park("Ed")
    for minutes in range(1, 104):
        park.gm.play("rule_story", character=park.ids["Ed"], minutes=minutes, ruling="Asleep")
    news = park.gm.preview("read_news")
    assert (len(news.happened), news.earlier) == (100, 3)
    assert "103 minutes" in news.happened[-1].text
