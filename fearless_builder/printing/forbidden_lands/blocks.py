"""The blocks that a Forbidden Lands template may name."""

from fearless_builder.printing import shared_blocks
from fearless_builder.printing.forbidden_lands import belongings, combat, encounter, profile, summary, tracks
from fearless_builder.printing.room import Blocks

BLOCKS = Blocks(
    team={
        "title": shared_blocks.team_title,
        "problems": shared_blocks.team_problems,
        "overview": summary.overview,
        "experts": summary.experts,
        "stat_blocks": encounter.stat_blocks,
        "actions": encounter.actions,
        "key": summary.key,
        "notes": shared_blocks.notes,
    },
    character={
        "title": profile.name,
        "portrait": shared_blocks.portrait,
        "story": profile.story,
        "attributes": profile.attributes,
        "condition": tracks.condition,
        "attacks": combat.attacks,
        "defences": combat.defences,
        "gear": belongings.gear,
        "resources": tracks.resources,
        "purse": tracks.purse,
        "talents": profile.talents,
        "problems": shared_blocks.problems,
        "notes": profile.notes,
    },
)
