"""Getting better: lessons, drills and the rank."""

from game.coach.rank import Rank
from game.text.catalogue import N_

RANKS = {
    Rank.BEGINNER: N_("Beginner"),
    Rank.LEARNER: N_("Learner"),
    Rank.STEADY: N_("Steady"),
    Rank.SHARP: N_("Sharp"),
    Rank.EXPERT: N_("Expert"),
    Rank.MASTER: N_("Master"),
}
