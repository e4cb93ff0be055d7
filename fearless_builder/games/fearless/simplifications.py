"""Where a simulated fight is simpler than one at the table."""

ON_PAPER = (
    "Miniatures give no cover, and friends never block a move.",
    "Terrain is made of rectangles, and counts where the middle of a base is.",
    "Template weapons, grenades and special rules in your own words play no part.",
)
"""Where the printed reference says otherwise."""

SIMPLIFICATIONS = (
    *ON_PAPER,
    "All kinds of ammunition do the same, and a gun that lists none never runs dry.",
    "Bases are 2.5 cm wide and miniatures 3 cm tall, whatever their size. Both are estimates.",
    "The special abilities of Duke Vate and Assow are lost, so they fight with none, on every plausible card too.",
    "A full location has only the two effects that the rules give, and those that you enter as house rules.",
    "The sides change gates from fight to fight.",
)
