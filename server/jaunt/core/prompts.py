"""Who may choose what. Buttons, validation, NPCs and random play all read this."""

from attrs import frozen

from jaunt.core.dice import Check
from jaunt.core.shapes import Tagged
from jaunt.core.words import Line, Refusal


class Choice(Tagged):
    """What a seat says."""

    __slots__ = ()


@frozen
class OfferedRoll:
    """The check that a choice calls for. Clicking `key` on the sheet makes the same choice."""

    key: str
    check: Check
    """As far as its roller may know it."""
    open_to_help: bool = True
    """Whether it takes added bonuses and real dice. Not where a hidden die may join it."""


@frozen
class Offer:
    choice: Choice
    line: Line
    """The button's label. The string `<key>-hint`, if there is one, says what it costs and gains."""
    roll: OfferedRoll | None = None
    rare: bool = False
    """At hand, but not among the main buttons."""
    form: bool = False
    """`choice` is one legal example: the seat fills in its fields, and the rules judge them."""


@frozen
class Prompt:
    seat: int
    moment: str
    """Names the waiting point, from what the seat knows. An answer to another moment is stale."""
    offers: tuple[Offer, ...]
    question: Line | None = None
    awaited: bool = True
    """Play waits for this seat, and everyone is told so."""

    def offer_for(self, choice: Choice) -> Offer:
        form = None
        for offer in self.offers:
            if offer.choice == choice:
                return offer
            if offer.form and type(offer.choice) is type(choice):
                form = form or offer
        if form is None:
            raise Refusal("not-offered")
        return form


@frozen
class Advice:
    """An NPC's move, with its reason for a GM who plays that NPC by hand."""

    choice: Choice
    why: Line | None = None
