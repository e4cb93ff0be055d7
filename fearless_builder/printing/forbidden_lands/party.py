"""The blocks of a Forbidden Lands party's summary, and of the page that a game master runs a fight from."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from fearless_builder.core.estimates import is_estimate
from fearless_builder.core.names import one_line
from fearless_builder.core.words import figure, marked, sentences, signed, strung, tr
from fearless_builder.games.forbidden_lands.adventurer import CONDITIONS, RESOURCES, Adventurer, HouseRules
from fearless_builder.games.forbidden_lands.combat import (
    FLEEING,
    MODIFIERS,
    SHIELD_AGAINST_A_STAB,
    SHOOTING,
    SNEAKING,
    Armor,
    Reason,
)
from fearless_builder.games.forbidden_lands.effects import EFFECTS
from fearless_builder.games.forbidden_lands.glossary import TERMS, chance_figure, dice_figure, known_skills, traits
from fearless_builder.games.forbidden_lands.outfitting import unhurt
from fearless_builder.games.forbidden_lands.pools import attack_chart, plain_defences, skill_pool
from fearless_builder.games.forbidden_lands.skills import Attribute, Skill
from fearless_builder.printing import encounter_blocks, shared_blocks
from fearless_builder.printing.boxes import box_rows, row_width, worded
from fearless_builder.printing.encounter_blocks import EncounterSubject, party_and_foes
from fearless_builder.printing.forbidden_lands.combat import against_stabs, body_in_words, is_guessed, monster_attacks
from fearless_builder.printing.forbidden_lands.sheet import field_label, written_talents
from fearless_builder.printing.grids import Heading, figures, in_brief, table
from fearless_builder.printing.room import Room, TeamSubject
from fearless_builder.printing.shapes import MM, Flow, Strip, beside, if_room, kept, side_by_side, stacked
from fearless_builder.printing.shared_blocks import die_name, entries
from fearless_builder.printing.stat_blocks import stat_blocks
from fearless_builder.printing.text import Span, Text

Summary = TeamSubject[Adventurer, HouseRules]
_MOST_NAMED = 3
_SHORT = dict(
    zip(Attribute, (marked("Str"), marked("Agi"), marked("Wit", "short for Wits"), marked("Emp")), strict=True)
)
_ACTIONS = {
    marked("Initiative"): marked(
        "A d20 each (the guide's house rule), and ties roll again; who surprises picks from two. "
        "The lowest goes first, as with the game's cards. "
        "As a round begins, those who are close enough to speak may swap."
    ),
    marked("Round"): marked("A slow and a fast action, or two fast."),
    marked("Rolls"): marked(
        "One 6 hits, and each further 6 adds 1 damage. Each 6 of armour stops 1 damage. "
        "Dice written as 5 vs 2 are five against two negative ones."
    ),
    marked("Pushing"): marked(
        "Once a roll: reroll all but 6s and the 1s on base and gear dice. "
        "Each base 1 then costs a point of the attribute and gives 1 Willpower; each gear 1 takes 1 off the item."
    ),
    marked("Broken"): marked(
        "Out of the fight at 0 in an attribute. At Strength 0, roll d66 for a critical injury, unless a push did it. "
        "Healing gives back a point for each success."
    ),
    marked("Slow"): marked(
        "Slash (edged or blunt; dodged at {against_a_slash}) · "
        "Stab (pointed; parried at {against_a_stab}, with a shield {shield}) · "
        "Punch (damage 1; parried at {against_a_punch}) · Grapple · Break free · Shoot · "
        "Flee (Move; {fleeing_near} at Near, {fleeing_long} at Long)"
    ),
    marked("Fast"): marked(
        "Run · Draw · Stand up (until then, attacked at {target_prone}) · Swing (heavy weapon, {swung} damage) · "
        "Shove (2 successes against a stronger foe) · Disarm (a success for each hand) · Feint (trade initiative) · "
        "Retreat (Move, or suffer a free attack) · Grapple attack · Ready · Aim ({aimed} this round)"
    ),
    marked("Defence"): marked(
        "A dodge or a parry is a fast action, declared before the roll. Each 6 cancels one. "
        "Only a shield parries a shot."
    ),
    marked("Shots"): marked(
        "Arm's length {shot_arms_length} (unaware target {target_unaware}) · Near {shot_near} · Short {shot_short} · "
        "Long {shot_long} · Distant {shot_distant}, and only aimed"
    ),
    marked("Zones"): marked(
        "Cramped: no swing, heavy weapons {cramped} · Rough: roll Move on running in or fall, fleeing {rough_zone} · "
        "Open: fleeing {open_zone} · Dark: shots {darkness}, and none through it"
    ),
    marked("Borders"): marked("Blocked: nobody crosses on foot · Obscured: no shot crosses"),
    marked("Sneaking"): marked(
        "Stealth wins a free action with no defence: "
        "arm's length {sneaking_arms_length}, Near {sneaking_near}, Short {sneaking_short}, "
        "Long {sneaking_long}; an ambush {ambush}."
    ),
}
_MONSTERS = {
    marked("Monsters"): marked(
        "Choose an attack or roll a d6: it is slow, never pushed, and dodged but not parried. "
        "Fear comes off Wits, past armour. Wounds take no dice away. "
        "No grapple or feint works on one. (From a fan revision of the rules.)"
    ),
}


def overview(summary: Summary, room: Room) -> Flow:
    titles = [tr(_SHORT[each]) if room.compact else each.label for each in Attribute] + [tr("Armour")]
    titles += [] if room.compact else [tr("Load"), *map(field_label, RESOURCES[:2])]
    rows = [_row(room, unhurt(adventurer)) for adventurer in summary.roster.characters]
    headings = [Heading(tr("Character"), stretch=1), *figures(*titles, least=6 * MM)]
    return table(room, headings, rows) if rows else []


def experts(summary: Summary, room: Room) -> Flow:
    """Who has the most dice in each skill. It is left out sooner than take a page of its own."""
    party = [unhurt(each) for each in summary.roster.characters if not each.is_foe]
    if len(party) < 2:
        return []

    def best(skill: Skill) -> list[Text]:
        pools = [(skill_pool(each, skill), each) for each in party]
        pool, first = max(pools, key=lambda each: each[0].size + min(each[0].skill, 0))
        equals = [each.title for other, each in pools if other == pool]
        many = tr("{name} and {count} more", name=first.title, count=len(equals) - 1)
        names = ", ".join(equals) if len(equals) < _MOST_NAMED else many
        chance = room.small(f"\xa0{chance_figure(pool, pushes=True)}")
        return [[room.bold(skill.label)], [room.plain(names)], [room.bold(dice_figure(pool)), chance]]

    skills, headings = list(Skill), [Heading(""), Heading("", stretch=1), Heading("", "right")]
    if room.compact:
        return if_room(table(room, headings, [[name, who, dice[:1]] for name, who, dice in map(best, skills)]))
    rows = [best(left) + best(right) for left, right in zip(skills[:8], skills[8:], strict=True)]
    return if_room(table(room, headings * 2, rows))


def key(summary: Summary, room: Room) -> Flow:
    return if_room(in_brief(replace(room, compact=True), {term.name: term.meaning for term in TERMS.values()}))


def _row(room: Room, adventurer: Adventurer) -> list[Text]:
    def points(attribute: Attribute) -> Text:
        guessed = is_estimate(adventurer, f"attributes.{attribute}")
        return room.number(adventurer.attributes[attribute] or "–", estimate=guessed)

    who = [room.bold(adventurer.title), room.small(f"\n{adventurer.calling}")]
    cells = [who, *map(points, Attribute), room.number(Armor.of(adventurer).rating)]
    if room.compact:
        return cells
    if adventurer.monster:
        return [*cells, [], [], []]
    load = [
        room.plain(figure(adventurer.load), estimate=adventurer.load_is_estimate),
        room.plain(f"/{adventurer.carry_limit}"),
    ]
    dice = (getattr(adventurer.resources, each) for each in RESOURCES[:2])
    return [*cells, load, *([room.plain(die_name(sides) if sides else "–")] for sides in dice)]


def foes_in_frames(summary: Summary, room: Room) -> Flow:
    return stat_blocks(room, _foes(summary), unhurt, _described, _boxes)


def actions(summary: Summary, room: Room) -> Flow:
    rules = _ACTIONS | (_MONSTERS if any(each.monster for each in _foes(summary)) else {})
    amounts = _amounts()
    return kept(in_brief(room, {tr(topic): tr(rule, **amounts) for topic, rule in rules.items()}))


def _amounts() -> dict[str, str]:
    """Each modifier of the rules, under the name of its gap in `_ACTIONS`."""
    amounts = {reason.name: MODIFIERS[reason].amount for reason in Reason if reason in MODIFIERS}
    for what, by_range in (("shot", SHOOTING), ("sneaking", SNEAKING), ("fleeing", FLEEING)):
        amounts |= {f"{what}_{apart.name}": amount for apart, amount in by_range.items()}
    return {gap.lower(): signed(amount) for gap, amount in (*amounts.items(), ("shield", SHIELD_AGAINST_A_STAB))}


def _foes(summary: Summary) -> Sequence[Adventurer]:
    """Everybody, in a file that has no encounter and marks nobody as a foe."""
    heroes, foes = party_and_foes(summary)
    return foes if foes or isinstance(summary, EncounterSubject) else heroes


def party(summary: Summary, room: Room) -> Flow:
    """As it stands now: what is left of each attribute, and all that ails each of them."""
    heroes = party_and_foes(summary)[0]

    def points(hero: Adventurer, attribute: Attribute) -> Text:
        full = room.small(f"/{hero.attributes[attribute]}" if hero.damage[attribute] else "")
        return [*room.number(hero.current(attribute), estimate=is_estimate(hero, f"attributes.{attribute}")), full]

    def ailments(hero: Adventurer) -> Text:
        conditions = (field_label(each) for each in CONDITIONS if getattr(hero.conditions, each))
        injuries = [*map(one_line, hero.injuries.splitlines()), *(each.feat.title for each in hero.critical_injuries)]
        return [room.plain(strung(tr("Broken") if hero.broken else "", *conditions, *injuries))]

    rows = [
        [
            [room.bold(each.title)],
            *(points(each, attribute) for attribute in Attribute),
            room.number(Armor.of(each).rating),
            room.number(each.willpower),
            ailments(each),
        ]
        for each in heroes
    ]
    numbers = figures(*map(tr, _SHORT.values()), tr("Armour"), tr("Willpower"), least=8 * MM)
    headings = [Heading(tr("Character"), stretch=1), *numbers, Heading(tr("Conditions and injuries"), stretch=2)]
    return table(room, headings, rows) if rows and _foes(summary) != heroes else []


def initiative(summary: Summary, room: Room) -> Flow:
    return encounter_blocks.initiative(summary, room, lambda each: each.turns if each.monster else 1)


def _described(foe: Adventurer, room: Room) -> tuple[Text, Flow]:
    guessed, armor = is_guessed(foe), Armor.of(foe)
    scores = {each.label: foe.attributes[each] for each in Attribute if foe.attributes[each]} | {
        tr("Armour"): armor.rating
    }
    numbers: list[Span] = []
    for label, score in scores.items():
        numbers += room.plain(" · "), room.plain(f"{label}\xa0"), room.bold(str(score), estimate=guessed)
    talents = (
        f"{each.title}\xa0{each.rank}" + (f" ({does})" if does else "")
        for each in written_talents(foe)
        for does in [sentences(each.feat.counted_in_words(EFFECTS), one_line(each.text))]
    )
    labels = tr("Skills"), tr("Talents"), tr("Spells"), tr("Notes")
    texts = map(room.labelled, labels, (known_skills(foe), ", ".join(talents), foe.spells, foe.notes))
    return [room.small(body_in_words(foe) if foe.monster else foe.calling)], [
        *entries(room, [[*numbers[1:], room.small(against_stabs(armor))]]),
        *(monster_attacks(foe, room) if foe.monster else _weapons(foe, room, guessed=guessed)),
        Strip(0.5 * MM),
        *entries(room, [_defences(foe, room, guessed=guessed), *texts]),
    ]


def _defences(foe: Adventurer, room: Room, *, guessed: bool) -> Text:
    prone, standing, *parries = plain_defences(foe)
    named = [(tr("Dodge and fall"), prone), (", " + tr("or stay up"), standing)]
    named += (
        (" · " + (line.detail if at else tr("Parry: {item}", item=line.detail)), line)
        for at, line in enumerate(parries)
    )
    return [
        span
        for words, line in named
        for pool in filter(None, line.pools)
        for span in (room.plain(f"{words}\xa0"), room.bold(dice_figure(pool), estimate=guessed))
    ]


def _weapons(foe: Adventurer, room: Room, *, guessed: bool) -> Flow:
    """Each at the first range where it is at its best. The actions in brief have the other ranges."""
    chart = attack_chart(foe)
    rows: list[list[Text]] = []
    for line, weapon in zip(chart.lines, foe.weapons or [None], strict=False):
        reached = [(pool, apart) for pool, apart in zip(line.pools, chart.columns, strict=True) if pool]
        pool, apart = max(reached, key=lambda each: each[0].skill)
        about = [
            traits(weapon) if weapon else "",
            "" if apart == chart.columns[0] else tr("dice at {range}", range=apart),
        ]
        name = [room.bold(line.name), room.small(f" {'; '.join(filter(None, about))}")]
        rows.append([name, room.number(dice_figure(pool), estimate=guessed), room.number(line.damage)])
    return table(room, [Heading(tr("Attack"), stretch=1), *figures(tr("Dice"), tr("Dmg"))], rows)


def _boxes(foe: Adventurer, room: Room) -> Flow:
    rating = Armor.of(unhurt(foe)).rating
    tracks = [(tr(_SHORT[each]), each.value, foe.attributes[each], foe.damage[each]) for each in foe.vulnerable]
    pieces = []
    for label, counts, full, lost in (
        *tracks,
        (tr(marked("Arm", "short for Armour")), "wear", rating, rating - Armor.of(foe).rating),
    ):
        if full:
            indent, name = worded([room.small(label)])
            width = min(row_width(full, room.look.box), room.width - indent)
            boxes = stacked(box_rows(full, width + 0.01, room.look.box, counts, lost))
            pieces.append((indent + width, beside((0, name), (indent, boxes), centred=True)))
    return side_by_side(pieces, room.width, 1.4 * MM)


BLOCKS: Mapping[str, Callable[[Summary, Room], Flow]] = {
    "title": encounter_blocks.title,
    "problems": shared_blocks.team_problems,
    "overview": overview,
    "experts": experts,
    "stat_blocks": foes_in_frames,
    "ground": encounter_blocks.ground,
    "party": party,
    "initiative": initiative,
    "actions": actions,
    "key": key,
    "notes": shared_blocks.notes,
}
