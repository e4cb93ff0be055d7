"""Damages real files by a seed, and follows what still opens through saving, check, print, a fight and standings.

Anything but a plain refusal or a result is a fault. `python -m tests.fuzzing SECONDS [FIRST_SEED]` tries many.
"""

import contextlib
import io
import json
import os
import random
import re
import sys
import tempfile
import time
import traceback
from collections import Counter, defaultdict
from copy import deepcopy
from dataclasses import replace
from functools import cache, reduce
from operator import getitem
from pathlib import Path
from string import Formatter
from unittest.mock import patch

import polib
from pypdf import PdfWriter

from fearless_builder.__main__ import main
from fearless_builder.core.language import speaking
from fearless_builder.core.problems import InputError
from fearless_builder.core.tracking.encounter import TrackedEncounter
from fearless_builder.core.words import in_context, tr, trn
from fearless_builder.games.running import check_contest, narrated
from fearless_builder.games.table import GAMES
from fearless_builder.storage import languages
from fearless_builder.storage.catalogues import (
    built_in_catalogue,
    catalogue_from_json,
    catalogue_to_json,
    load_catalogue,
)
from fearless_builder.storage.chat.reading import teams_from_text
from fearless_builder.storage.chat.writing import roster_as_text
from fearless_builder.storage.evenings import save_evening
from fearless_builder.storage.languages import codes, language
from fearless_builder.storage.opening import open_file
from fearless_builder.storage.rosters import load_roster, save_roster
from fearless_builder.storage.schemas import current_schema
from fearless_builder.storage.seasons import save_season
from fearless_builder.storage.tracked_games import save_tracked_game
from tests.any_roster import WORDS

TESTS = Path(__file__).parent
RELEASED = TESTS / "released"
FILES = {
    "effects": ("version-3/fearless-effects.json", "version-3/template-weapons.json", "version-3/*-talents.json"),
    "encounters": ("version-3/encounters.json", "version-3/forbidden-lands.json"),
    "evening": ("version-?/evening.json",),
    "season": ("season-1/season.json",),
    "campaign": ("season-1/campaign.json",),
    "tracked game": ("version-3/tracked/fearless.json", "version-3/tracked-effects.json"),
    "tracked fight": ("version-3/tracked/fleaux.json", "version-3/tracked/forbidden-lands.json"),
    "library": ("version-[23]/library/*.json", "version-2/owned.json"),
    "collection": ("version-3/collections.json",),
    "Foundry": ("../storage/foundry/*.json",),
    "PDF": (
        "version-3/fearless-effects.json",
        "version-3/evening.json",
        "version-3/tracked/fleaux.json",
        "season-1/*.json",
    ),
}
LISTS = (
    "Reds\n2x Assow\nBill Hawkins + laser rifle (460)\n\nTeam: Blues\n- Duke Vate\n- CY-101/N x2\nTotal 1300",
    'Player,Team,Mercenary,Credits\nAda,Reds,Assow,400\nAda,Reds,Bill Hawkins,\nBo,Blues,"Duke Vate",450\n',
    "Name;Anzahl\nAssow;2\nCysion Warrior;1\n",
    "[12/03, 19:02] Ada: assow, bill hawkins\n[12/03, 19:04] Bo: 2 duke vate and natascha\n",
)
KINDS = (*FILES, "chat text", "list", ".po")
_WRONG = (None, True, "", "x", -1, 2.5, 1.0, 10**30, [], [None], [[]], {}, {"a": 1})
_NUMBERS = (0, 1, 2, 3, 5, 11, 12, 20, 31, 99, 100, 999, 1_000_000)


def places(data, at=()):
    parts = data.items() if isinstance(data, dict) else enumerate(data) if isinstance(data, list) else ()
    for key, part in parts:
        yield (*at, key), part
        yield from places(part, (*at, key))


def _shape(at):
    return tuple(step for step in at if isinstance(step, str))[-2:]


@cache
def _rules():
    """By the name of a key: each schema's rule for it, with the keys that stand beside it."""
    found = defaultdict(list)
    for path in sorted((TESTS.parent / "data" / "schemas").glob("*.schema.json")):
        schema = current_schema(path.name.removesuffix(".schema.json"))
        for at, group in places(schema):
            for key, rule in group.items() if at[-1] == "properties" and isinstance(group, dict) else ():
                while isinstance(rule, dict) and ("$ref" in rule or "items" in rule):
                    is_list = "items" in rule
                    rule = rule["items"] if is_list else schema["$defs"][rule["$ref"].rpartition("/")[2]]
                    rule = rule | {"list": True} if is_list and isinstance(rule, dict) else rule
                found[key].append((rule if isinstance(rule, dict) else {}, set(group)))
    return found


def _extreme(rule, chance):
    if "enum" in rule:
        return chance.choice(rule["enum"])
    if "maximum" in rule:
        return chance.choice((rule.get("minimum", 0), rule["maximum"], 1, 2))
    if "maxLength" in rule:
        return chance.choice((*WORDS, "W" * rule["maxLength"]))
    return {"boolean": chance.random() < 0.5, "object": {}}.get(str(rule.get("type")), chance.choice(_NUMBERS))


def damage(data, chance):
    """Changes one place, of which a rare kind is as likely as a common one. Returns what it did."""
    shapes = defaultdict(list)
    for at, part in places(data):
        shapes[_shape(at)].append((at, part))
    alike = chance.choice([each for shape, each in shapes.items() if shape[-1] not in ("format", "version")])
    at, part = chance.choice(alike)
    holder, rules, roll = reduce(getitem, at[:-1], data), _rules()[_shape(at)[-1]], chance.random()
    if roll < 0.15:
        del holder[at[-1]]
        return f"{at} removed"
    if roll < 0.22:
        new = chance.choice(_WRONG)
    elif roll < 0.37:  # An id is doubled, or names somebody else.
        kin = [each for group in shapes.values() for _, each in group if type(each) is type(part) is str]
        new = chance.choice(kin if kin and chance.random() < 0.4 else [each for _, each in alike])
    elif isinstance(part, list):
        new = chance.choice(([], part[::-1], part[1:], part + part[-1:], part * 2, part[:1] * 13))
    elif isinstance(part, dict):
        absent = [
            (key, rule)
            for key, stated in _rules().items()
            for rule, beside in stated
            if key not in part and part.keys() <= beside
        ]
        key, rule = chance.choice(absent) if absent and part else ("unknown", {})
        value = _extreme(rule, chance)
        at, holder, new = (*at, key), part, [value] * chance.choice((1, 2, 5)) if "list" in rule else value
    elif isinstance(part, bool):
        new = not part
    elif isinstance(part, int) and roll < 0.6:
        new = chance.choice((part + 1, part - 1, float(part), *_NUMBERS))
    else:
        new = _extreme(chance.choice(rules)[0] if rules else {}, chance)
    holder[at[-1]] = deepcopy(new)
    return f"{at} = {new!r:.80}"


def garble(text, chance):
    lines = text.split("\n")
    at, other, roll = chance.randrange(len(lines)), chance.randrange(len(lines)), chance.random()
    if roll < 0.3:
        lines[at : at + 1] = chance.choice(([], [lines[at]] * 2, [lines[other], lines[at]], [lines[at] + lines[other]]))
    elif roll < 0.6 and (numbers := list(re.finditer(r"\d+", lines[at]))):
        start, end = chance.choice(numbers).span()
        lines[at] = lines[at][:start] + str(chance.choice((*_NUMBERS, -1, "²", "1,5", "9" * 30, ""))) + lines[at][end:]
    else:
        words = re.findall(r"\w+|\W", lines[at]) or [""]
        spare = chance.choice((re.findall(r"\w+|\W", text), (*WORDS, *",;:()[]+×/")))
        words[chance.randrange(len(words))] = chance.choice(spare)
        lines[at] = "".join(words[: chance.choice((None, None, None, chance.randrange(len(words))))])
    return "\n".join(lines)


def damaged_file(kind, chance, folder):
    """Its path, and what was done to it."""
    times = chance.choice((1, 1, 2, 3))
    if kind not in FILES:
        text = chance.choice(LISTS)
        if kind == "chat text":
            team = load_roster(chance.choice([*_files("effects")[:2], RELEASED / "version-1" / "fearless.json"])).roster
            with speaking(language(chance.choice(codes()))):
                text = roster_as_text(team).text
        path = folder / chance.choice(("sent.txt", "sent.csv"))
        path.write_text(reduce(garble, [chance] * times, text), encoding="utf-8")
        return path, "garbled"
    source, path = chance.choice(_files(kind)), folder / "sent.json"
    data = json.loads(source.read_bytes())
    done = [source.name, *(damage(data, chance) for _ in range(times))]
    path.write_text(json.dumps(data), encoding="utf-8")
    if kind == "PDF":
        pdf = PdfWriter(RELEASED / "version-2" / "reprint.pdf" if chance.random() < 0.5 else None)
        for _ in range(chance.choice((1, 2))):
            pdf.add_attachment(chance.choice(("01-a.fearless.json", "2-a--part.fearless.json")), path.read_bytes())
        pdf.write(path := folder / "sent.pdf")
        content = bytearray(path.read_bytes())
        for _ in range(chance.choice((0, 0, 0, 5))):
            content[chance.randrange(len(content))] = chance.randrange(256)
        path.write_bytes(content)
    return path, " · ".join(done)


def _files(kind):
    return [path for pattern in FILES[kind] for path in sorted(RELEASED.glob(pattern))]


def _command(*words):
    with contextlib.redirect_stdout(io.StringIO()), contextlib.redirect_stderr(io.StringIO()) as errors:
        status = main(list(map(str, words)))
    assert status != 2 or errors.getvalue().strip()
    return status


def follow(path, chance):
    """Whether the file was accepted."""
    folder = path.parent
    is_library = b'"fearless-builder/library"' in path.read_bytes()
    try:
        opened = load_catalogue(path) if is_library else open_file(path)
    except InputError as error:
        assert path.name in str(error)
        return False
    if is_library:
        assert catalogue_from_json(catalogue_to_json(opened), "again") == opened
        game = GAMES[opened.game]
        team = replace(game.new_roster(), characters=tuple(map(game.recruit, opened.characters[:3])))
        save_roster(team, path := folder / "team.json")
        opened = open_file(path)
    whole = ((opened.season, save_season), (opened.evening, save_evening), (opened.tracked, save_tracked_game))
    save = next((each for value, each in whole if value), save_roster)
    for value in opened.documents:
        save(value, folder / "saved.json")
        assert open_file(folder / "saved.json").documents == (value,)
    assert _command("check", path) != 2
    pages = [[]]
    if opened.evening:
        assert _command("standings", path) == 0
        pages = [["--parts", "overview"], ["--parts", "overview"], ["--standings"], ["--parts", "sheets,matchups"]]
    if opened.season:
        for week in range(len(opened.season.evenings)):
            GAMES[opened.season.game].night.review(opened.season.evening(week), built_in_catalogue(opened.season.game))
        save_season(opened.season.with_next_week(), folder / "saved.json")
    if opened.tracked:
        _play_on(opened.tracked, chance)
        return True
    team = opened.teams[0] if opened.teams else None
    if team and team.encounters:
        pages.append(["--template", "encounter"])
        _command("battle", path, "--encounter", chance.choice(team.encounters).title, "--runs", 1, "--log")
    elif team and team.characters:
        save_roster(replace(team, characters=team.characters[:4]), folder / "side.json")
        _command("battle", folder / "side.json", folder / "side.json", "--runs", 1, "--seed", 1, "--log")
    if team and team.game == "fearless" and not opened.evening:
        text = roster_as_text(team).text
        assert roster_as_text(teams_from_text(text, "chat")[0].roster).text == text
    if chance.random() < 0.5 and _command("pdf", path, "-o", folder / "out.pdf", *chance.choice(pages)) == 0:
        with contextlib.suppress(InputError):
            open_file(folder / "out.pdf")
    return True


def _play_on(game, chance):
    assert all(map(game.in_words, game.log))
    assert all(each.lines is not None for each in game.fighters)
    game.acting, game.latest, [game.felled_by(each) for each in game.fighters]
    with contextlib.suppress(InputError):
        if not game.result and not game.no_odds_from_here:
            check_contest(contest := game.contest_from_here())
            narrated(contest, 1)
    for _ in range(3):
        attacker, victim = chance.sample(game.fighters, 2)
        with contextlib.suppress(InputError):
            deed = chance.choice([*game.attacks(attacker, victim), *game.mishaps(victim)]).deed
            while question := game.resolve(deed).question:
                deed = deed.answered(*chance.choice([face for row in question.rows for face in row]).answers)
            game = game.after(deed)
        game = game.with_next_turn() if isinstance(game, TrackedEncounter) else game.in_a_new_round()
    if isinstance(game, TrackedEncounter):
        party = game.sides[0].roster
        game.written_to(party, game.found_in(party, as_it_was_opened=False))
    assert not list(game.faults())


def _speaks_garbled(chance, folder):
    """Whether a few entries of a language were taken without a complaint. Each must still give a text."""
    head, *entries = (languages.FOLDER / f"{chance.choice(codes()[1:])}.po").read_text(encoding="utf-8").split("\n\n")
    chosen = chance.sample([each for each in entries if "{" in each or "1,234.5" in each], 5)
    english = polib.pofile("\n\n".join(chosen))
    (folder / "xx.po").write_text(garble("\n\n".join((head, *chosen)), chance), encoding="utf-8")
    with patch.object(languages, "FOLDER", folder), speaking(spoken := language.__wrapped__("xx")):
        for each in english:
            found = Formatter().parse(each.msgid + each.msgid_plural)
            gaps = {gap: "x" for _, gap, _, _ in found if gap} | dict.fromkeys(re.findall(r"(\w+):[^ ]", str(each)), 7)
            gaps.pop("n", None)
            if each.msgid_plural:
                assert all(trn(each.msgid, each.msgid_plural, n, **gaps) for n in (1, 2))
            else:
                assert tr(in_context(each.msgid, each.msgctxt), n=2, **gaps)
    return not spoken.fault


def try_seed(seed, folder, kinds=KINDS):
    """The kind of file, and whether it was accepted."""
    chance, kind = random.Random(seed), kinds[seed % len(kinds)]
    if kind == ".po":
        return kind, _speaks_garbled(chance, folder)
    path, done = damaged_file(kind, chance, folder)
    try:
        with speaking(language(chance.choice(codes()))):
            return kind, follow(path, chance)
    except Exception as error:
        error.add_note(f"Seed {seed}, {kind}: {done}")
        raise


if __name__ == "__main__":
    seconds, first = (*map(int, sys.argv[1:]), 0)[:2]
    counts, seed = Counter(), first
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["FEARLESS_BUILDER_HOME"] = scratch
        while time.process_time() < seconds:
            start = time.process_time()
            try:
                kind, accepted = try_seed(seed, Path(scratch))
                counts[kind, "accepted" if accepted else "refused"] += 1
            except Exception:
                counts[KINDS[seed % len(KINDS)], "FAULTS"] += 1
                traceback.print_exc(-2)
            if (took := time.process_time() - start) > 3:
                print(f"Seed {seed} took {took:.0f} s.")
            seed += 1
    print(
        f"Seeds {first} to {seed - 1}:", *(f"{kind}: {n} {how}" for (kind, how), n in sorted(counts.items())), sep="\n"
    )
