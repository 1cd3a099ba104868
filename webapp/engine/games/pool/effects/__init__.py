"""What each event does to the state, and how it reads. Only structure is checked here."""

from webapp.engine.games.pool.effects import blows, cast, downtime, experience, fight, rolls

EFFECTS = {
    **cast.EFFECTS,
    **rolls.EFFECTS,
    **fight.EFFECTS,
    **blows.EFFECTS,
    **downtime.EFFECTS,
    **experience.EFFECTS,
}
