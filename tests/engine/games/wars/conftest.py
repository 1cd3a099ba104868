import pytest

from tests.engine.games.wars.party import Party


@pytest.fixture
def gm():
    return Party()


@pytest.fixture
def duel(gm):
    kit, ogre = gm.hero(), gm.foe()
    gm.fight(kit, ogre)
    return kit, ogre
