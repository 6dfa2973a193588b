"""What the rules of thumb count a pick as costing the owner, in ordinary boxes lost.

They were set by comparing played fights with exact ones; `tests.benchmarks.estimates` measures the result.
"""

# What one box is worth.
ORDINARY = 1.0
# Added for a box that the goal needs gone, shared among all of its kind that must go.
VITAL = 1.0
# Added, on the same footing, for each box that keeps a vital inner one from being hit first.
SHELTER = 1.0
# Added for engines and their feeds under missile fire: a ship that stops loses its picks and is struck twice.
MOBILITY = 1.5
# Added for a box that explodes, and so takes others with it.
EXPLOSION = 2.0

# A pick that ends the fight outweighs all else.
FATAL = 100.0
# A pick that lets the other player end it, or gives up the owner's picks, is taken only when all are as bad.
RISKY = 20.0

# What follows from a first box: each box that a splash takes.
SPLASHED = 2.0
# The next pick must be, or for the attacker can be, a vital box.
NEXT_IS_VITAL = 0.5
# Taken off for each intact neighbour: a hole in the thick of the ship leaves later hits less to spread to.
CHAIN_GAP = 0.1
SPLASH_GAP = 0.1
# A second strike that finds an inner box, and more if that is a vital one.
SECOND_STRIKE = 1.0
SECOND_STRIKE_VITAL = 3.0
# Picking Armor hands the choice to the other player: a loss to the owner, and little use to the attacker.
OWNER_PICKS_ARMOR = 5.0
ATTACKER_PICKS_ARMOR = 0.5
# Redundant Systems are kept for something better than an ordinary box.
KEEPING_REDUNDANCY = 0.5

# The attacker's own: work on the kind of box that is nearest to running out, and get next to those that are inside.
FOCUS = 1.0
TOWARD_FOCUS = 0.75

# In a battle, a box is also worth what it does. These were set by judgement, and tried in duels.
SENSOR_POINT = 1.0
THRUST_POINT = 1.2
AN_ENGINE = 2.0
SCREEN = 1.5
ARMOR_POINT = 1.0
DAMAGE_POINT = 0.15
WEAPON = 0.8
# Shared among the weapons that are left.
FIREPOWER = 4.0
# Divided by the square of the Hulls that are left.
LAST_HULLS = 16.0
USE_OF = {"EC": 1.2, "AI": 1.0, "AF": 3.0, "ND": 1.0, "RS": 0.5, "DC": 1.0, "BP": 0.8, "ID": 0.3, "SD": 0.5, "F": 0.8}
