"""Blackjack driven by a table of endings."""
import random

VALUES = dict(zip("2 3 4 5 6 7 8 9 10 Jack Queen King Ace".split(),
                  [2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10, 11]))

# (player's state, dealer's state) -> result
ENDINGS = {
    ("natural", "natural"): "draw",
    ("natural", "under"): "win",
    ("twenty-one", "twenty-one"): "draw",
    ("twenty-one", "under"): "win",
    ("under", "bust"): "win",
}
MESSAGES = {"win": "*** You win ***", "loss": "*** House wins ***", "draw": "*** Push ***"}


class card:
    """A card from a normal deck."""

    def __init__(self, suit, rank):
        """Fill in the card's details."""
        self.details = {"suit": suit, "rank": rank}

    def cardInfo(self):
        """Format the details as a string."""
        return "{rank} of {suit}".format(**self.details)


class deck:
    """A normal deck."""

    def __init__(self):
        """Load the deck with its cards."""
        self.cards = []
        for suit in ("Spades", "Diamonds", "Clubs", "Hearts"):
            self.cards.extend(card(suit, rank) for rank in VALUES)

    def shuffle(self):
        """Rearrange the deck randomly."""
        random.shuffle(self.cards)

    def draw(self):
        """Pull a card from the deck."""
        return self.cards.pop(-1)


class hand:
    """Cards that have been dealt to someone."""

    def __init__(self, owner="Player"):
        """Give the hand a name and no cards."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Deal a card to this hand."""
        self.cards += [card]

    def showFirst(self):
        """Show the top card of the hand."""
        print(f"<{self.owner}> {self.cards[0].cardInfo()}, [face down]")

    def cardList(self):
        """Show every card of the hand."""
        print(", ".join(dealt.cardInfo() for dealt in self.cards), end="")

    def showHand(self):
        """Show the name, the cards and the total."""
        print(f"<{self.owner}> ", end="")
        self.cardList()
        print(f" => {self.tally()}")

    def tally(self):
        """Total the hand, taking ten off for aces as needed."""
        values = [VALUES[dealt.details["rank"]] for dealt in self.cards]
        total, spare = sum(values), values.count(11)
        while spare and total > 21:
            total, spare = total - 10, spare - 1
        return total


def state(side):
    """Classify a hand."""
    if side.tally() == 21:
        return "natural" if len(side.cards) == 2 else "twenty-one"
    return "bust" if side.tally() > 21 else "under"


def look_up(player, house):
    """Find the result of a finished round."""
    states = state(player), state(house)
    if states == ("under", "under") and player.tally() >= house.tally():
        return "draw" if player.tally() == house.tally() else "win"
    return ENDINGS.get(states, "loss")


def command(text, table):
    """Translate the user's key through a table."""
    while True:
        try:
            return table[input(text).strip().lower()]
        except KeyError:
            print("Unknown command.")


def hit_loop(cards, player):
    """Serve the player."""
    while state(player) == "under" and command("hit (h) or stand (s)? ", {"h": 1, "s": 0}):
        player.add(cards.draw())
        player.showHand()


def house_loop(cards, house):
    """Serve the house."""
    while house.tally() < 17:
        house.add(cards.draw())


def single_round():
    """Go from the shuffle to the result."""
    cards = deck()
    cards.shuffle()
    player, house = hand(), hand("House")
    for side in (player, house) * 2:
        side.add(cards.draw())
    house.showFirst()
    player.showHand()
    hit_loop(cards, player)
    if state(player) not in ("natural", "bust"):
        house_loop(cards, house)
    house.showHand()
    return look_up(player, house)


def main():
    """Score each round."""
    score = dict.fromkeys(MESSAGES, 0)
    more = True
    while more:
        result = single_round()
        score[result] += 1
        print(MESSAGES[result])
        print("wins={win}, losses={loss}, pushes={draw}".format(**score))
        more = command("deal again (d) or quit (q)? ", {"d": True, "q": False})


if __name__ == "__main__":
    main()
