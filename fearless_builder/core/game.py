"""What shared code needs to know about a game. It never asks which game it has."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Protocol

from fearless_builder.core.catalogue import AnyCatalogue
from fearless_builder.core.effects import Vocabulary
from fearless_builder.core.fight.contest import Fights, Setting
from fearless_builder.core.night.season import GameNight
from fearless_builder.core.problems import Problem, Review
from fearless_builder.core.roster import C, Entry, H, Roster
from fearless_builder.core.studies.advice import Adviser

if TYPE_CHECKING:
    from fearless_builder.core.tracking.game import Tracking


@dataclass(frozen=True)
class CostLine:
    label: str
    credits: int
    is_estimate: bool = False


class Game(Protocol[C, H]):
    id: str
    """As in a file's `game`; also the name of the game's schema and catalogue."""
    title: str
    role_playing: bool
    """Whether its players speak of a party of characters, and not of a team of mercenaries."""
    checks_note: str
    """A marked sentence that says what the checks look at."""
    character_type: type[C]
    item_type: type[Entry]
    house_rules_type: type[H]
    credit_presets: Mapping[int, str]
    """Common credit limits with what each is for. Empty in a game without credits."""
    effects: Vocabulary
    """All that a special rule can say."""
    has_chat_text: bool
    playable: bool
    """Whether a person can take a side's decisions in a fight."""

    @property
    def night(self) -> GameNight[Any] | None:
        """None in a game without a game night."""

    @property
    def tracking(self) -> "Tracking | None":
        """None in a game that cannot be tracked at a table."""

    @property
    def fights(self) -> Fights[C, H, Any]:
        """Its odds and fights, imported on first use so that start-up does not pay for them."""

    def adviser(
        self, team: Roster[C, H], opponents: Sequence[Roster[C, H]], catalogue: AnyCatalogue, arena: Setting | None
    ) -> Adviser | None:
        """For what to bring in the place of `team`. None in a game without credits."""

    def new_roster(self) -> Roster[C, H]: ...

    def new_character(self) -> C: ...

    def costs(self, character: C) -> tuple[CostLine, ...]:
        """The character's own price, then that of each priced item."""

    def derived(self, character: C, house_rules: H) -> Mapping[str, float]:
        """The numbers that follow from the character's stats, under their names in `check --json`."""

    def summary(self, character: C) -> str:
        """One line for a list of characters."""

    def carriers(self, item: Any, catalogue: AnyCatalogue) -> str:
        """Who in the catalogue carries this item, which tells it from another of its name."""

    def house_rules_in_words(self, rules: H) -> tuple[str, ...]:
        """Those that are not the defaults."""

    def review(self, roster: Roster[C, H]) -> Review: ...

    def review_match(self, roster: Roster[C, H], opponent: Roster[C, H]) -> tuple[Problem, ...]: ...

    def obstacle(self, roster: Roster[C, H], card: C) -> str | None:
        """Why recruiting from this card would break a rule, in a few words."""

    def unfit(self, character: C) -> str:
        """Why no fight can start with this character, if that is so. It is known without loading the fights."""

    def recruit(self, card: C) -> C:
        """A character for a roster, from a catalogue entry."""

    def as_card(self, character: C) -> C:
        """A catalogue entry with the character's present values."""

    def with_card(self, character: C, card: C) -> C:
        """The character as it is, from now on compared with this card."""

    def differences(self, old: C, new: C) -> tuple[str, ...]:
        """What differs between two versions of a character, in words."""

    def updated(self, character: C, library: AnyCatalogue) -> C:
        """The character with the library's corrections, and the player's own changes kept."""


AnyGame = Game[Any, Any]


def credits_of(game: Game[C, H], *characters: C) -> int:
    return sum(line.credits for character in characters for line in game.costs(character))


def credits_are_estimate(game: Game[C, H], *characters: C) -> bool:
    return any(line.is_estimate for character in characters for line in game.costs(character))
