"""The blocks of a Fléaux! party's summary, and of the page that a game master runs a fight from."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace

from fearless_builder.core.estimates import is_estimate
from fearless_builder.core.names import one_line
from fearless_builder.core.words import inside_a_sentence, listed, marked, tr
from fearless_builder.games.fleaux.attributes import Attribute
from fearless_builder.games.fleaux.character import FleauxCharacter, HouseRules
from fearless_builder.games.fleaux.combat import foe_damage
from fearless_builder.games.fleaux.equipment import Attack, Band
from fearless_builder.games.fleaux.glossary import HELPLESS, PANIC
from fearless_builder.printing import encounter_blocks, shared_blocks
from fearless_builder.printing.boxes import box_rows
from fearless_builder.printing.encounter_blocks import party_and_foes
from fearless_builder.printing.fleaux.sheet import feats_in_words, foe_attacks
from fearless_builder.printing.grids import Heading, figures, in_brief, table
from fearless_builder.printing.room import Room, TeamSubject
from fearless_builder.printing.shapes import MM, Flow, Strip, if_room, kept
from fearless_builder.printing.shared_blocks import die_name, entries
from fearless_builder.printing.stat_blocks import stat_blocks
from fearless_builder.printing.text import Text, filled

Summary = TeamSubject[FleauxCharacter, HouseRules]
_RULES = {
    marked("Rolls"): marked(
        "A d20 under the attribute succeeds. A natural 1 is a critical success; a 20 fails and risks Willpower."
    ),
    marked("Threat"): marked("Against a foe of a higher level, the gap in levels is a penalty to your rolls."),
    marked("Initiative"): marked(
        "Pass Guts to go before the enemy. Your first turn has 3 actions after a 1, and just one after a 20."
    ),
    marked("Your turn"): marked(
        "Two different actions, such as move and attack. A repeat risks Willpower. One spell at most."
    ),
    marked("Ranges"): marked("{ranges}. A move crosses one."),
    marked("Attack"): marked("Melee or Shooting, then your damage die. A critical adds the die's highest face."),
    marked("Effects"): marked(
        "Roll Willpower to add an effect to an attack, such as Butcher or Disarm. It works on 3 or more."
    ),
    marked("Defence"): marked(
        "Free. Parry with Melee or dodge with Dexterity; shots can only be dodged. On a 1 in close combat, "
        "deal your damage die. On a 20, armour does not count."
    ),
    marked("Continuous"): marked("A d4 of damage each round, past armour, until it shows 1 or 2."),
}
"""Only the game's own, and none of this app's assumptions."""
_FOR_A_FIGHT = {
    marked("Hands"): marked(
        "A parry needs a ready weapon or shield, and a shield gives it advantage. "
        "A two-handed weapon rolls its damage with advantage."
    ),
    marked("At 0 HP"): marked("Helpless, and roll the d6 below. Who does not die regains a d4 of hit points at once."),
}


def characters(summary: Summary, room: Room) -> Flow:
    shown = () if room.compact else tuple(Attribute)
    short = (each.short for each in shown)
    titles = figures(
        tr("Level"), *short, tr("HP"), tr(marked("Will", "short for Willpower")), tr("Prot."), least=7 * MM
    )
    rows: list[list[Text]] = []
    for each in summary.roster.characters:
        if not each.is_foe:
            about = (
                "" if room.compact else f"\n{each.origin.label} {inside_a_sentence(one_line(listed(each.professions)))}"
            )
            scores = (room.number(each.attributes.of(one), estimate=is_estimate(each, one.path)) for one in shown)
            numbers = (each.hit_points, die_name(each.full_willpower), each.best_protection)
            who = [room.bold(each.title), room.small(about)]
            rows.append([who, room.number(each.level), *scores, *map(room.number, numbers)])
    return table(room, [Heading(tr("Character"), stretch=1), *titles], rows) if rows else []


def _attacks(foe: FleauxCharacter) -> Iterator[tuple[Attack, int]]:
    return zip(foe.foe_attacks, foe_damage(foe), strict=True)


def foes(summary: Summary, room: Room) -> Flow:
    rows: list[list[Text]] = [
        [
            [room.bold(foe.title)],
            [room.plain(", ".join(f"{attack.title}\xa0{damage}" for attack, damage in _attacks(foe)))],
            room.number(foe.level, estimate=is_estimate(foe, "level")),
            room.number(foe.hit_points, estimate=is_estimate(foe, "level")),
        ]
        for foe in summary.roster.characters
        if foe.is_foe
    ]
    headings = [Heading(tr("Foe"), stretch=1), Heading(tr("Damage"), stretch=1.3)]
    return table(room, headings + figures(tr("Level"), tr("HP"), least=7 * MM), rows) if rows else []


def foes_in_frames(summary: Summary, room: Room) -> Flow:
    return stat_blocks(
        room, party_and_foes(summary)[1], lambda foe: replace(foe, hit_points_lost=0), _described, _boxes
    )


def party(summary: Summary, room: Room) -> Flow:
    """As it stands now. The last column is for what the d6 at 0 hit points and Panic bring."""
    rows: list[list[Text]] = []
    for each in party_and_foes(summary)[0]:
        hit_points = room.small(f"/{each.hit_points}" if each.hit_points_lost else "")
        willpower = room.small(
            "" if each.willpower_left == each.full_willpower else f"/{die_name(each.full_willpower)}"
        )
        rows.append(
            [
                [room.bold(each.title)],
                room.number(each.level),
                [*room.number(each.hit_points_left), hit_points],
                [*room.number(die_name(each.willpower_left)), willpower],
                room.number(each.best_protection),
                [room.plain("" if each.hit_points_left else tr("Helpless"))],
            ]
        )
    numbers = figures(tr("Level"), tr("HP"), tr("Willpower"), tr("Prot."), least=10 * MM)
    headings = [Heading(tr("Character"), stretch=1), *numbers, Heading(tr("Conditions and injuries"), stretch=2)]
    return table(room, headings, rows) if rows else []


def _described(foe: FleauxCharacter, room: Room) -> tuple[Text, Flow]:
    if not foe.is_foe:  # A player character whom the party faces.
        scores = (f"{each.label}\xa0{foe.attributes.of(each)}" for each in Attribute)
        about = tr("Level {level} · HP {hit_points}", level=foe.level, hit_points=foe.hit_points)
        carried = room.labelled(tr("Equipment"), ", ".join(each.title for each in foe.equipment))
        return [room.plain(about)], entries(room, [[room.plain(" · ".join(scores))], carried])
    guessed = is_estimate(foe, "level")
    level, hit_points = room.number(foe.level, estimate=guessed), room.number(foe.hit_points, estimate=guessed)
    corner = filled(room.plain(marked("Level {level} · HP {hit_points}")), level=level, hit_points=hit_points)
    texts = map(room.labelled, (tr("Talents"), tr("Spells"), tr("Notes")), (foe.talents, foe.spells, foe.notes))
    return corner, [*foe_attacks(foe, room), Strip(0.5 * MM), *entries(room, [*feats_in_words(foe, room), *texts])]


def _boxes(foe: FleauxCharacter, room: Room) -> Flow:
    return box_rows(foe.hit_points, room.width, room.look.box, "hit_point", foe.hit_points_lost)


def rules(subject: object, room: Room) -> Flow:
    """It is left out sooner than take a page of its own."""
    return if_room(in_brief(room, _rules()))


def actions(subject: object, room: Room) -> Flow:
    """With the two tables of a d6, for a page that comes without the characters' sheets."""
    tables = {tr("Helpless, d6"): HELPLESS, tr("Panic, d6"): PANIC}
    rolled = {
        key: " · ".join(tr("{label}:", label=face) + f"\xa0{tr(each)}" for face, each in enumerate(results, 1))
        for key, results in tables.items()
    }
    return kept(in_brief(room, _rules() | {tr(topic): tr(rule) for topic, rule in _FOR_A_FIGHT.items()} | rolled))


def _rules() -> dict[str, str]:
    ranges = ", ".join(f"{band.label} {band.metres}" for band in Band)
    return {tr(topic): tr(rule, ranges=ranges) for topic, rule in _RULES.items()}


BLOCKS: Mapping[str, Callable[[Summary, Room], Flow]] = {
    "title": encounter_blocks.title,
    "problems": shared_blocks.team_problems,
    "characters": characters,
    "foes": foes,
    "stat_blocks": foes_in_frames,
    "ground": encounter_blocks.ground,
    "party": party,
    "initiative": encounter_blocks.initiative,
    "actions": actions,
    "rules": rules,
    "notes": shared_blocks.notes,
}
