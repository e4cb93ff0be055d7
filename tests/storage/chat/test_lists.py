"""Lists as people send them. `AAD` is two Assows and Duke Vate."""

import contextlib
import csv
import io
from itertools import permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fearless_builder.core.problems import InputError
from fearless_builder.storage.opening import open_file
from tests.builders import mercenary
from tests.storage.chat.chats import CATALOGUE, ids, paste, paste_all
from tests.storage.files import refusal

LETTERS = {"assow": "A", "bill-hawkins": "B", "cy-101-n": "C", "duke-vate": "D", "natascha-nixon": "N"}
LETTERS |= {"cysion-warrior": "W", "hkrkrxar": "H"}


def letters(file):
    return "".join(LETTERS[each] for each in ids(file))


def check(text, who, name="", *warnings):
    """Each of `warnings` is a part of one warning, and there is no other."""
    file = paste(text)
    assert (letters(file), file.roster.name) == (who, name)
    assert len(file.warnings) == len(warnings), file.warnings
    assert all(part in whole for part, whole in zip(warnings, file.warnings, strict=True)), file.warnings
    return file.roster


def cases(*rows):
    return pytest.mark.parametrize("case", rows, ids=lambda row: repr(row[0][:50]))


class TestSpreadsheets:
    @pytest.mark.parametrize("separator", [",", ";", "\t", "|"])
    @pytest.mark.parametrize("quoting", [csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
    @pytest.mark.parametrize(
        ("header", "prices"),
        [
            (("Name", "Qty", "Unit cost"), ("270", "380.00")),
            (("Söldner", "Menge", "Kosten (Cr)"), ("540,00", "380,00 Cr")),
            (("Mercenaire", "Quantité", "Coût"), ("270,0", "380")),
        ],
    )
    def test_any_separator_quoting_language_and_order(self, separator, quoting, header, prices):
        rows = [header, ("Assow", 2, prices[0]), ("Duke Vate", 1, prices[1]), ("Total", 3, 920)]
        for order in permutations(range(3)):
            table = [("Reds", "", ""), ("", "", ""), *([row[at] for at in order] for row in rows)]
            csv.writer(text := io.StringIO(), delimiter=separator, quoting=quoting).writerows(table)
            check(text.getvalue(), "AAD", "Reds")

    @cases(
        ("sep=;\nName;Count\nAssow;2\nDuke Vate;1", "AAD"),
        ("Name, Count, Cost\nAssow, 2, 270\nDuke Vate, 1, 380", "AAD"),
        ("Name       Count  Cost\nAssow      2      270\nDuke Vate  1      380", "AAD"),
        ("Name Count Cost\nAssow 2 540\nDuke Vate 1 380", "AAD"),
        ("Name\nAssow\nDuke Vate", "AD"),
        ('"Name"\n"Assow"\n"Duke Vate"', "AD"),
        ("#\tName\tCopies\n1\tAssow\t2\n2\tDuke Vate\t1", "AAD"),
        ("Nr.;Name;Preis\n1.;Assow;270\n2.;Duke Vate;380", "AD"),
        ("No.,Name\n1,Assow\n2,Bill Hawkins\n3,Cy 101 N", "ABC"),
        (",name,count\n0,Assow,2.0\n1,Duke Vate,1.0", "AAD"),
        ("Name,Count,Price,Total\nAssow,2,270,540\nDuke Vate,1,380,380\n,,,920", "AAD"),
        ('Name,Count,Cost\nBill Hawkins,3,"1,410"', "BBB"),
        ("Nom;Nombre;Prix\nBill Hawkins;3;1\u202f410,00\nTotal;;1\u202f410,00", "BBB"),
        ("Nazwa;Ilość;Cena\nAssow;2;540\nDuke Vate;1;380", "AAD", "", "taken as the headings"),
        (
            "Nazwa;Ilość;Cena\nAssow;2;270\nDuke Vate;1;380",
            "AAD",
            "",
            "taken as the headings",
            "taken as 2 times Assow",
        ),
        ("Name,Painted\nAssow,yes", "A", "", 'column "Painted" was left out'),
        ("Name,Count\nAssow,2\n\nName,Count\nDuke Vate,1", "AAD", "", "a second table starts here"),
        ("Name,Count,Cost\nAssow,１,２７０\n,1,270", "A", "", '",1,270" is not understood'),
        ("Name;Race;Cost\nCysionen-Warrior;Cysion;400", "W"),
        ("Name,Size,RCS\nAssow,0,9\nDuke Vate,2,8", "AD", "", 'column "Size" was left out', 'column "RCS"'),
        ('Name,Notes\nAssow,"covers Duke Vate,\nthen runs"\nBill Hawkins,', "AB", "", 'column "Notes" was left out'),
        ("Id,Name\nassow,Assow", "A", "", 'column "Id"'),
        ("Name;Card\nAssow;Assow\nAssow 2;Assow", "AA", "", 'column "Card"'),
        ("Mercenary 1,Mercenary 2,Mercenary 3\nAssow,Assow,Duke Vate", "AAD"),
        ("Name;Count\nAssow;2\nBill Hawkins;0", "AA", "", "0 times Bill Hawkins"),
        ("Name;Count\nAssow;\nDuke Vate;1,5\nCy 101 N;-2", "ADC", "", *["holds no whole number"] * 3),
        ("Name;Count\nNatasha;2\nFlint;2", "NN", "", "taken as Natascha Nixon", '"Flint;2" is not understood'),
        ("Name;Preis\nAssow;270,50", "A", "", "costs 270 Cr, not 270.5"),
        ("Name;Cost\nAssow;2", "A", "", "costs 270 Cr, not 2."),
        ("Reds;;\nExported 2026-12-24;;\nName;Qty;Cost\nAssow;1;270", "A", "Reds", "line 2"),
    )
    def test_a_header_says_what_the_cells_are(self, case):
        check(*case)

    @cases(
        ("Assow\t270\t2\nDuke Vate\t380\t1", "AAD", "", "taken as 2 times Assow"),
        ("Assow,2,270\nDuke Vate,1,380", "AAD", "", "taken as 2 times Assow"),
        ("Assow,1,270\nDuke Vate,1,380\nTotal,2,650", "AD"),
        ("Assow 1 270\nDuke Vate 1 380\nTotal 2 650", "AD"),
        ("Assow\t2\t540", "AA"),
        ("2;Assow;540\n1;Duke Vate;380", "AAD"),
        ("Assow;270,00\nDuke Vate;380,00", "AD"),
        ("Assow;270;11;3;8", "A", "", '"11, 3, 8" was left out'),
        ("Assow\n270\nDuke Vate\n380", "AD"),
    )
    def test_two_cells_are_never_one_number(self, case):
        check(*case)

    @cases(
        ("| Assow | 270 |\n| Duke Vate | 380 |", "AD"),
        (
            "## Reds\n| Merc | Qty |\n|:--|--:|\n| **Assow** | 2 |\n| Duke Vate | 1 |\n| **Total** | 920 |",
            "AAD",
            "Reds",
        ),
        ("Name | Cost\n--- | ---\nAssow | 270", "A"),
        ("+-------+-----+\n| Name  | Qty |\n+-------+-----+\n| Assow | 2   |\n+-------+-----+", "AA"),
        ("┌───┬───┐\n│ Name │ Qty │\n├───┼───┤\n│ Assow │ 2 │\n└───┴───┘", "AA"),
    )
    def test_tables_in_a_message(self, case):
        check(*case)

    def test_the_teams_own_rows(self):
        roster = check("Team;Reds;\nSpieler;Bill;\nLimit;1.000;\n;;\nName;Anzahl;Preis\nAssow;2;270", "AA", "Reds")
        assert (roster.player, roster.credit_limit) == ("Bill", 1000)

    @pytest.mark.parametrize("title", ["Details;Values", "Details,Values", "Details\tValues\t"])
    def test_a_title_row_is_no_name(self, title):
        check(f"{title}\nName;Count;Cost\nAssow;2;540", "AA", "", "line 1")
        check(f"{title}\nReds;;\nName;Count;Cost\nAssow;2;540", "AA", "Reds", "line 1")

    @pytest.mark.parametrize("title", ["Table 1", "Tabelle1;;", "Feuil1", "Sheet1"])
    def test_a_sheets_own_name_is_no_name(self, title):
        check(f"{title}\nName;Count;Cost\nAssow;2;540", "AA")

    def test_a_column_of_teams_knows_better_than_a_title(self):
        check("Club list;;\nTeam;Name;Count\nReds;Assow;2", "AA", "Reds", '"Club list" was left out')
        check("Reds;;\nTeam;Name;Count\nReds;Assow;2", "AA", "Reds")

    @pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "utf-8-sig", "cp1252"])
    def test_an_export_opens_as_a_file(self, tmp_path, encoding):
        (tmp_path / "reds.csv").write_bytes("Équipe\tLes Bleus\r\nNom\tQté\r\nAssow\t2\r\n".encode(encoding))
        (roster,) = open_file(tmp_path / "reds.csv").rosters
        assert (roster.name, [each.name for each in roster.characters]) == ("Les Bleus", ["Assow", "Assow 2"])


class TestNumbers:
    @cases(
        ("Reds\n1 Assow\n2 Bill Hawkins\n3 Duke Vate", "ABD", "Reds"),
        ("1 - Assow\n2 - Bill Hawkins\n3 - Duke Vate", "ABD"),
        ("1\ufe0f\u20e3 Assow\n2\ufe0f\u20e3 Bill Hawkins\n3\ufe0f\u20e3 Duke Vate", "ABD"),
        ("1. Assow 2. Bill Hawkins 3. Duke Vate", "ABD"),
        ("1 Assow\n2 Flint\n3 Duke Vate", "AD", "", "Flint", "taken as a numbered line"),
        ("1 2x Assow\n2 1x Duke Vate", "AAD"),
        ("1 Duke Vate\n2 Assow", "DA", "", 'taken as a numbered line. For that many, write "2x Assow"'),
        ("1 Duke Vate\n2 Assow\nTotal 650", "DA"),
        ("1 Duke Vate\n2 Assow\nTotal 920", "DAA", "", "taken as 2 times Assow"),
        ("1 Duke Vate 380\n2 Assow 540", "DAA"),
        ("1 Duke Vate, 2 Assow", "DAA", "", "taken as 2 times Assow"),
        ("2 - Assow\n1 - Duke Vate", "AAD", "", "taken as 2 times Assow"),
        ("(2) Assow\n(1) Duke Vate", "AAD", "", "taken as 2 times Assow"),
        ("Duke Vate 1\nAssow 2", "DAA", "", "taken as 2 times Assow"),
        ("Assow\nAssow 2\nDuke Vate", "AAD"),
        ("I. Assow\nII. Duke Vate", "AD"),
        ("Mercenary 1: 2x Assow\nMercenary 2: Duke Vate (380 Cr)", "AAD"),
        ("Assow, Assow, Duke Vate = 920", "AAD"),
        ("Assow #1\nAssow #2", "AA"),
    )
    def test_numbering_against_counts(self, case):
        check(*case)

    @pytest.mark.parametrize(
        "text",
        [
            *("2x Assow 1x Duke Vate", "Assow x2 Duke Vate x1", "Assow 2x Duke Vate 1x", "Assow Assow Duke Vate"),
            *("Assowx2/Duke Vate", "2 Assows (540) & Duke Vate", "Assow 2 x 270 = 540, Duke Vate", "Assow*2+Duke Vate"),
            *("Assow 270 x2, Duke Vate", "Assow (qty: 2), Duke Vate", "Assow ~270 x2, Duke Vate ~380"),
            *("two Assows and a Duke Vate", "Assow twice, plus Duke Vate", "a pair of Assows, one Duke Vate"),
            *("zwei Assow und ein Duke Vate", "2 mal Assow sowie Duke Vate", "zweimal Assow, einmal Duke Vate"),
            *("deux Assow et un Duke Vate", "Assow 2 fois, Duke Vate", "Team: 2x Assow, Duke Vate"),
        ],
    )
    def test_counts_in_signs_and_words(self, text):
        check(text, "AAD")

    @cases(
        ("Assow with 2 knives", "A", "", '"with 2 knives" was left out'),
        ("Assow: Knife x2", "A", "", '"Knife x2" was left out'),
        ("Assow RCS 9", "A", "", '"RCS 9" was left out'),
        ('Assow "Two Guns"', "A", "", '"Two Guns" was left out'),
        ("Assow, 2 Flint (400)", "A", "", '"2 Flint (400)" was left out'),
        ("Assow, 7:30", "A", "", '"7:30" was left out'),
        ("2,5x Assow", "A", "", '"2,5x" was left out'),
        ("2x Assow x3", "AA", "", '"x3" was left out'),
    )
    def test_a_number_that_is_about_something_else_counts_nobody(self, case):
        check(*case)

    @pytest.mark.parametrize(
        "text",
        [
            "Mannschaft: Rot\nSpielerin: Ada\n3x Bill Hawkins\nGesamt: 1.410 von 1.500 Cr",
            "Équipe : Rot\nJoueur : Ada\nLimite : 1 500 crédits\ntrois Bill Hawkins\nTotal : 1 410 crédits",
            "Rot\nPlayer: Ada\nBudget = 1500\n3x Bill Hawkins (1,410 Cr)\nTotal: 3 models, 1,410 pts",
        ],
    )
    def test_the_teams_own_lines_in_three_languages(self, text):
        roster = check(text, "BBB", "Rot")
        assert (roster.player, roster.credit_limit) == ("Ada", 1500)


class TestWordsAroundNames:
    @cases(
        ('Assow "Lucky"\nAssow (Ace)\nDuke Vate - leader', "AAD", "", '"Lucky"', '"Ace"', '"leader"'),
        ('Bill "Boss" Hawkins', "B", "", "taken as Bill Hawkins", '"Boss" was left out'),
        ("Lucky (Assow) x2", "AA", "", '"Lucky" was left out'),
        ('Assow "Bill"\nDuke Vate - Warrior', "AD", "", '"Bill" was left out', '"Warrior" was left out'),
        ("Leader: Duke Vate\nTroops: 2x Assow", "DAA"),
        ("Hawkins, Bill\nAssow", "BA", "", "taken as Bill Hawkins"),
        ("🔫 Assow ✅\n👑 Duke Vate", "AD"),
        ("I'll bring 2x Assow and Duke Vate tonight", "AAD", "", "I'll bring", "tonight"),
        ("Bill: Assow, Duke Vate", "AD", "Bill", "taken as the name of the team"),
        ("The Assow Gang\nDuke Vate", "D", "The Assow Gang", "taken as the name of the team"),
        ("Assow's Boys\nDuke Vate", "D", "Assow's Boys", "taken as the name of the team"),
        ("Name: Reds\nAssow", "A", "Reds"),
        ("Flint, Bob\nAssow", "A", "Flint, Bob", "taken as the name of the team"),
        ("Two Guns\nAssow", "A", "Two Guns"),
        ("Squad 51\nAssow", "A", "Squad 51"),
        ("here is my list for tonight\nAssow", "A", "here is my list for tonight", "taken as the name of the team"),
        ("Hello\nTeam: Reds\nAssow", "A", "Reds", '"Hello" is not understood'),
    )
    def test_nicknames_roles_and_titles(self, case):
        check(*case)

    @cases(
        ("Assow\n~Bill Hawkins~", "A", "", '"Bill Hawkins" is struck out'),
        ("~~Bill Hawkins~~ Cy 101 N, Assow", "CA", "", '"Bill Hawkins" is struck out'),
        ("Assow\n- <s>Bill Hawkins</s> (470)", "A", "", '"Bill Hawkins" is struck out'),
        ("Assow\n" + "".join(each + "\u0336" for each in "Duke Vate"), "A", "", '"Duke Vate" is struck out'),
        ("Assow\nBill Hawkins ❌", "A", "", "Bill Hawkins ❌"),
        ("~2x~ 1x Assow", "A", "", '"2x" is struck out'),
        ("Assow\n~Bill Hawkins~\nRCS 19", "A", "", "struck out", '"RCS 19" is not understood'),
        ("Assow instead of Bill Hawkins", "A", "", '"instead of Bill Hawkins" was left out'),
        ("Assow (or Duke Vate)", "A", "", '"or Duke Vate" was left out'),
        ("Assow\nohne Duke Vate", "A", "", '"ohne Duke Vate" is not understood'),
    )
    def test_who_is_struck_out_or_denied_stays_out(self, case):
        check(*case)

    @cases(
        (
            "++ Gutter Kings (Fearless) [1,055 pts] ++\n+ HQ [380 pts] +\nDuke Vate [380 pts]: Sniper rifle\n"
            "+ Troops +\n1x Natascha Nixon (405 pts): 2x Laser pistol\nAssow [270pts]\n. Impulse laser pistol\n"
            "++ Total: [1,055pts] ++",
            "DNA",
            "Gutter Kings (Fearless)",
        ),
        (
            "Gutter Kings - 920 points\nFearless\n## Leader [380 pts]\nDuke Vate (380 points)\n  • 1x Sniper rifle\n"
            "## Troops\n2x Assow (540 points)\n  • Knife\nCreated with a builder",
            "DAA",
            "Gutter Kings",
            '"Knife" is not understood',
            '"Created with a builder" is not understood',
        ),
        ("Bill Hawkins [470pts]: Jump unit, Axe", "B", "", '"Axe" was left out'),
        ("Reds [1000 pts]\nAssow", "A", "Reds", "given as 1000 Cr, but the team as read costs 270"),
        ("Rot - 945 KE\n2x Assow (540 KE)\nNatascha Nixon - 405 KE", "AAN", "Rot"),
    )
    def test_other_builders_layouts(self, case):
        check(*case)

    @cases(
        ("Owls\n\nCy 101 N (820 points)\n  • 2x Cy 101 N\nHkrkrxar (435 points)\n  • 1x Hkrkrxar", "CCH", "Owls"),
        ("Cy 101 N (820)\n• 2x Cy 101 N\nHkrkrxar (435)\n• 1x Hkrkrxar", "CCH"),
        ("Assow [540]\n  - Assow\n    ◦ Impulse laser pistol\n  - Assow", "AA"),
        ("2x Assow\n    1x Assow\n    1x Assow", "AA"),
        ("Assow\n  • 2x Assow", "AA", "", "only counts the models"),
        ("Assow (270)\n  • 2x Assow\n  • 1x Duke Vate", "AAD"),
        ("- Assow\n  - Assow\n  - Duke Vate", "AAD"),
        ("1x Assow (270)\n  1x Assow (270)", "AA"),
    )
    def test_a_line_under_a_unit_counts_its_models(self, case):
        check(*case)

    @cases(
        ("Warlord: Cy 101 N\nList Name: Owls\n\nCy 101 N (410)\nAssow (270)", "CA", "Owls"),
        ("Team: Owls\nCaptain: Assow\n\n2x Assow [540]", "AA", "Owls"),
        ("Assow\nDuke Vate\n\nLeader: Duke Vate", "AD", "", "the one in line 2"),
        ("Leader: Assow\nAssow\nTotal: 270", "A"),
        ("Leader: Assow\n\nAssow (270)\nTotal: 540", "AA"),
        ("Leader: Assow\nAssow", "AA"),
        ("Leader: Assow\n\nTroops: Assow", "AA"),
        ("Leader: Assow\n\nTroops\nAssow", "AA"),
        ("Team: Owls\nLeader: Duke Vate\n\nAssow (270)", "DA", "Owls"),
    )
    def test_a_leader_who_is_named_twice_comes_once(self, case):
        check(*case)

    @pytest.mark.parametrize(
        "labels", [("Army Name", "Player Name"), ("Teamname", "Spielername"), ("Nom de l'équipe", "Nom du joueur")]
    )
    def test_a_header_names_the_team_and_the_player(self, labels):
        assert check("{}: Owls\n{}: Bill\n\nAssow".format(*labels), "A", "Owls").player == "Bill"

    @cases(
        ("Team: Reds\nAssow, Duke Vate, Bill\nHawkins", "ADB", "Reds"),
        ("> Assow, Cy\n> 101\n> N, Cysionen-\n> Warrior", "ACW"),
        ("Duke Vate, 2x\nAssow", "DAA", "", "count of the name on the next line"),
        ("Duke Vate and two\nAssows (540\nCr)", "DAA", "", "count of the name on the next line"),
        ("Assow, 2x\nDuke Vate, 1x", "AAD"),
        ("Bill\nDuke", "BD", "", "Bill Hawkins", "Duke Vate"),
    )
    def test_wrapped_lines(self, case):
        check(*case)


PREFIXES = [
    *("[24.12.26, 18:03:11] {}: ", "[18:03, 24/12/2026] {}: ", "[12/24/26, 6:03:11\u202fPM] {}: "),
    *(
        "24.12.26, 18:03 - {}: ",
        "24/12/2026 à 18:03 - {} : ",
        "2026-12-24, 6:03 p.m. - {}: ",
        "24.12.2026 18.03 - {}: ",
    ),
    *("24.12.26, 6:03 nachm. - {}: ", "[2026-12-24 18:03] {}: ", "[Dec 24, 2026 at 6:03 PM] {}: ", "[6:03 PM]{}: "),
    *("18:03 {}: ", "{} (18:03): ", "<{}> ", "{}, [24.12.2026 18:03]\n", "{}, [24 Dec 2026 at 18:03:11]:\n"),
    *("{} — Today at 6:03 PM\n", "{} — heute um 18:03 Uhr\n", "{} — Aujourd’hui à 18:03\n", "{} — 24/12/2026 18:03\n"),
]


class TestChats:
    @pytest.mark.parametrize("prefix", PREFIXES)
    @pytest.mark.parametrize("sender", ["Bill", "+49 170 2 270"])
    def test_a_sender_and_a_time_are_nobody_and_no_number(self, prefix, sender):
        check("{0}Reds\n2x Assow\n{0}Duke Vate".format(prefix.format(sender)), "AAD", "Reds")

    @pytest.mark.parametrize("prefix", PREFIXES)
    def test_two_senders_never_make_one_team(self, prefix):
        ada, bo = prefix.format("Ada"), prefix.format("Bo")
        files = paste_all(f"{ada}2x Assow\n{bo}Bill Hawkins\nCy 101 N\n{ada}Duke Vate")
        assert [(each.roster.player, letters(each), each.warnings) for each in files] == [
            ("Ada", "AAD", ()),
            ("Bo", "BC", ()),
        ]

    def test_the_team_is_not_the_askers(self):
        check("[18:03] Bo: are you bringing Assow?\n[18:04] Ada: Duke Vate", "D", "", "not part of a team")

    @cases(
        ("Ada 7:12 PM\nAssow\nBill 7:13 PM\nDuke Vate", "AD", "", "line 1", "Check that the same team goes on"),
        ("Ada: Assow\nAda: Duke Vate\nBo: Cy 101 N", "ADC", "Ada", '"Bo" was left out'),
        ("Assow [270.00]: Impulse laser pistol\nDuke Vate, [380.00]", "AD"),
        ("Duke Vate\nAssow — arrives at 19:00", "DA", "", "19:00"),
    )
    def test_what_only_looks_like_a_prefix(self, case):
        check(*case)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("The Unhanged\n2x Gallows archer", "looks like a list for Fléaux!, but typed lists are for Fearless."),
        ("Name;Count\nFen lurker;2", "list for Forbidden Lands, but typed lists are for Fearless."),
        ("Game: fleaux\nBill", "list for Fléaux!"),
        ("Forbidden Lands\nBill the dwarf", "list for Forbidden Lands"),
        ("Grim, dwarf fighter\nElla, elf hunter", "Typed lists are for Fearless"),
    ],
)
def test_a_list_for_another_game(text, cause):
    assert cause in refusal(paste, text)


def test_an_exact_name_wins_and_a_longer_one_before_a_shorter():
    library = CATALOGUE
    for name in ("Renée", "Renee", "Fox", "Fox 2", "🦊"):
        library = library.with_entry(mercenary(name, based_on=f"home-{len(library.characters)}"))
    file = paste("Renee, Renée\nFox 2\nFox 2x\n🦊", library)
    assert (ids(file), file.warnings) == (["home-8", "home-7", "home-10", "home-9", "home-9", "home-11"], ())
    assert "was taken as" in paste("RÈNEE", library).warnings[0]


PIECES = [
    "Assow",
    "Bill",
    "Hawkins",
    "Cy 101",
    "Name",
    "Count",
    "Cost",
    "Team",
    "Player",
    "Total",
    "Limit",
    "no",
    "two",
]
PIECES += ["2", "270", "1,5", "x", "Cr", "18:03", "ſix", "²", "٣", "\0", "\x1c", "❌", *' \t\n\n\n,;|:"()[]~*+-.#']


@settings(max_examples=300, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=25).map("".join))
def test_any_list_is_refused_plainly_or_read(text):
    with contextlib.suppress(InputError):
        assert all(each.roster.characters for each in paste_all(text))


@cases(
    ("No\tName\n1\tZork\n2\tDuke Vate\n3\tBill Hawkins", "DB", "", "Zork"),
    ("Reds\n1 Zork\n2 Quux\n3 Duke Vate", "D", "Reds", "Zork", "Quux"),
    ("Name\tCost\tNo\nAssow\t270\t1\nDuke Vate\t380\t2\nBill Hawkins\t470\t3", "ADB"),
)
def test_numbering_counts_nobody_below_an_unknown_name_or_in_the_last_column(case):
    check(*case)


@pytest.mark.parametrize("when", ["Dec 25, 2026, 6:03 PM", "25 déc. 2026 à 18:03", "25. Dezember 2026, 18:03"])
def test_a_senders_date_may_spell_its_month(when):
    check(f"{when} - Sam: Iron Fist\n2x Assow", "AA", "Iron Fist")


def test_a_greeting_is_not_taken_for_the_name_in_silence():
    check("Hi Tom,\nAssow", "A", "Hi Tom", "taken as the name of the team")


def test_a_title_that_names_another_game_gets_that_reason():
    assert "a list for Forbidden Lands" in refusal(paste, "Forbidden Lands party\nGrim, dwarf fighter")
