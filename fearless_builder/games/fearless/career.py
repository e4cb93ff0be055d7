"""What a campaign has made of a mercenary. It stands beside the card's numbers, and changes none of them."""

from dataclasses import dataclass, field

from fearless_builder.core.effects import Effect
from fearless_builder.core.names import one_line
from fearless_builder.core.values import ADDED, Value, leaves
from fearless_builder.core.words import headed, marked, tr, trn
from fearless_builder.games.fearless.effects import EFFECTS


@dataclass(frozen=True, kw_only=True)
class Training(Value):
    """The points that each stat has gained."""

    rcs: int = field(default=0, metadata=ADDED)
    mcs: int = field(default=0, metadata=ADDED)
    quickness: int = field(default=0, metadata=ADDED)
    strength: int = field(default=0, metadata=ADDED)
    special: int = field(default=0, metadata=ADDED)
    basic_reaction: int = field(default=0, metadata=ADDED)

    def __getitem__(self, stat: str) -> int:
        points: int = getattr(self, stat)
        return points

    @property
    def title(self) -> str:
        return tr("Training")

    @property
    def effects(self) -> tuple[Effect, ...]:
        return tuple(Effect(change=stat, by=self[stat]) for stat in leaves(self) if self[stat])


@dataclass(frozen=True, kw_only=True)
class Injury(Value):
    name: str = ""
    effects: tuple[Effect, ...] = ()
    games: int = 0
    """How many more games it lasts. With 0 it is for good."""
    credits: int = 0
    """What it takes off the mercenary's value."""

    @property
    def is_harmless(self) -> bool:
        return not (self.effects or self.credits or self.games)

    @property
    def title(self) -> str:
        return one_line(self.name) or (tr("Unhurt") if self.is_harmless else tr("Injury"))

    @property
    def rule(self) -> str:
        """What it does, and for how long."""
        if self.is_harmless:
            return ""
        lasts = trn("for the next game", "for the next {n} games", self.games) if self.games else tr("for good")
        return " · ".join((*map(EFFECTS.phrase, self.effects), lasts))


@dataclass(frozen=True, kw_only=True)
class Career(Value):
    id: str = ""
    """Who this is in the player's team, through the whole season."""
    games: int = 0
    kills: int = 0
    training: Training = Training()
    scars: tuple[Injury, ...] = ()
    bought: tuple[str, ...] = ()
    """The titles of the items that came from the shop."""
    lost: tuple[str, ...] = ()
    """The titles of the others, where they are gone."""
    lent: tuple[str, ...] = ()
    """The titles of the items that are lent for one game. They are the last that are carried."""
    guest: bool = False
    """Whether the mercenary is lent to the team for one game."""
    credits: int = 0
    """What the training has cost, less the shop's price for what is lost."""

    def unused_fields(self) -> frozenset[str]:
        return frozenset({"games", "kills", "training", "scars", "bought", "lost", "lent", "guest", "credits"})

    @property
    def rules(self) -> tuple[Training | Injury, ...]:
        """What it has effects in."""
        return (self.training, *self.scars)

    @property
    def gained(self) -> tuple[str, ...]:
        return self.bought + self.lent

    @property
    def worth(self) -> int:
        """What it adds to the mercenary's value."""
        return self.credits - sum(scar.credits for scar in self.scars)

    @property
    def record(self) -> str:
        if self.guest:
            return tr("Lent for this game")
        return f"{trn('{n} game', '{n} games', self.games)} · {trn('{n} kill', '{n} kills', self.kills)}"

    def in_words(self) -> list[str]:
        return [headed(label, text) for label, text in self.entries()]

    def entries(self) -> list[tuple[str, str]]:
        """Each as a label and its text."""
        trained = ", ".join(map(EFFECTS.phrase, self.training.effects))
        items = (
            (tr("Bought"), self.bought),
            (tr(marked("Lost", "items")), self.lost),
            (tr("Lent for this game"), self.lent),
        )
        entries = (
            (tr("Career"), self.record),
            (self.training.title, trained),
            *((scar.title, scar.rule) for scar in self.scars),
            *((label, ", ".join(map(one_line, titles))) for label, titles in items),
        )
        return [(label, text) for label, text in entries if text]
