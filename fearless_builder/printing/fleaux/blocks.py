"""The blocks that a Fléaux! template may name."""

from fearless_builder.printing import shared_blocks
from fearless_builder.printing.fleaux import combat, encounter, profile, reminders, summary, tracks
from fearless_builder.printing.room import Blocks

BLOCKS = Blocks(
    team={
        "title": shared_blocks.team_title,
        "problems": shared_blocks.team_problems,
        "characters": summary.characters,
        "foes": summary.foes,
        "stat_blocks": encounter.stat_blocks,
        "actions": reminders.actions,
        "rules": reminders.rules,
        "notes": shared_blocks.notes,
    },
    character={
        "title": profile.name,
        "portrait": shared_blocks.portrait,
        "attributes": profile.attributes,
        "hit_points": tracks.hit_points,
        "willpower": tracks.willpower,
        "rests": tracks.rests,
        "attacks": combat.attacks,
        "defences": combat.defences,
        "threat": combat.threat_ladder,
        "equipment": profile.equipment,
        "talents": profile.talents,
        "spells": profile.spells,
        "panic": reminders.panic,
        "helpless": reminders.helpless,
        "problems": shared_blocks.problems,
        "notes": profile.notes,
    },
)
