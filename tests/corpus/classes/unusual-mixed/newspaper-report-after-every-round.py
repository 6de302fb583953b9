"""The Blackjack Gazette: every round is written up as a news story."""

import random
import textwrap

WIDTH = 56


class Card:
    """One playing card."""

    def __init__(self, suit, rank):
        """Keep the details in a dictionary."""
        self.facts = {"suit": suit, "rank": rank}

    def cardInfo(self):
        """Name the card."""
        return "{rank} of {suit}".format_map(self.facts)


class Deck:
    """A pack of cards."""

    def __init__(self):
        """Make all 52."""
        ranks = "Ace 2 3 4 5 6 7 8 9 10 Jack Queen King".split()
        self.cards = []
        for suit in "Spades Diamonds Clubs Hearts".split():
            self.cards[:0] = [Card(suit, rank) for rank in ranks]

    def shuffle(self):
        """Mix the pack."""
        random.shuffle(self.cards)

    def draw(self):
        """Take a card from anywhere."""
        return self.cards.pop(random.randrange(len(self.cards)))


class Hand:
    """A hand that remembers its total after every card, for the reporter."""

    def __init__(self, owner="Player"):
        """Start with no cards and no history."""
        self.owner = owner
        self.cards = []
        self.history = []

    def add(self, card):
        """Take a card and note the new total."""
        self.cards.append(card)
        self.history.append(self.tally())

    def showFirst(self):
        """Print the first card."""
        print(f"LIVE: {self.owner} seen with {self.cards[0].cardInfo()}")

    def cardList(self):
        """Return every card's name."""
        return ", ".join(item.cardInfo() for item in self.cards)

    def showHand(self):
        """Print a news flash."""
        print(f"LIVE: {self.owner} holds {self.cardList()} for {self.tally()}")

    def tally(self):
        """Total, with one ace high when that is safe."""
        ranks = [item.facts["rank"] for item in self.cards]
        total = sum(int(rank) if rank.isdigit() else 1 if rank == "Ace" else 10 for rank in ranks)
        return total + 10 if total <= 11 and "Ace" in ranks else total

    def story(self):
        """A sentence about how this hand went."""
        text = f"The {self.owner.lower()} opened on {self.history[1]}"
        for item, total in zip(self.cards[2:], self.history[2:]):
            text += f", took the {item.cardInfo()} for {total}"
        return text + (" and collapsed." if self.tally() > 21 else " and stopped there.")


# The first test that is true gives the headline and who it counts for.
HEADLINES = [
    (lambda you, bank: you > 21, "DEALER TRIUMPHS AS PLAYER OVERREACHES", "defeats"),
    (lambda you, bank: bank > 21, "DEALER CRASHES OUT, PLAYER CELEBRATES", "victories"),
    (lambda you, bank: you > bank, "PLAYER STUNS DEALER", "victories"),
    (lambda you, bank: you < bank, "PLAYER BEATEN BY DEALER", "defeats"),
    (lambda you, bank: True, "DEADLOCK: HONOURS EVEN", "draws"),
]


def the_action(pack, player, dealer):
    """Everything that happens before the paper goes to print."""
    dealer.showFirst()
    player.showHand()
    if 21 in (player.tally(), dealer.tally()):
        return
    while player.tally() < 21:
        quote = input("Reporter: will you hit or stand? ").lower()
        if "stand" in quote or quote == "s":
            break
        if "hit" in quote or quote == "h":
            player.add(pack.draw())
            player.showHand()
    while player.tally() <= 21 and dealer.tally() < 17:
        dealer.add(pack.draw())


def front_page(player, dealer, season):
    """Choose the headline, update the season and print the story."""
    for test, headline, kind in HEADLINES:
        if test(player.tally(), dealer.tally()):
            break
    season[kind] += 1
    print("=" * WIDTH, f"THE GAZETTE, issue {sum(season.values())}".center(WIDTH), sep="\n")
    print(headline.center(WIDTH), "-" * WIDTH, sep="\n")
    print(textwrap.fill(player.story() + " " + dealer.story(), WIDTH))
    print("Season so far: {victories} victories, {defeats} defeats, {draws} draws.".format(**season))


def main():
    """Publish until the reader cancels."""
    season = {"victories": 0, "defeats": 0, "draws": 0}
    while True:
        pack, player, dealer = Deck(), Hand(), Hand("Dealer")
        pack.shuffle()
        for subject in (player, dealer, player, dealer):
            subject.add(pack.draw())
        the_action(pack, player, dealer)
        front_page(player, dealer, season)
        if input("Renew for another round, or cancel? ").lower().strip().startswith("c"):
            break


if __name__ == "__main__":
    main()
