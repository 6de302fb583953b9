"""Twenty-one, with the possible results kept in an Enum."""
import enum
import random


class Result(enum.Enum):
    """How a round can end."""

    WIN = "Well played, you win."
    LOSS = "Hard luck, the dealer wins."
    DRAW = "Honours even: a draw."


class Card:
    """A playing card."""

    SUITS = ["clubs", "diamonds", "hearts", "spades"]
    RANKS = ["ace", *"23456789", "10", "jack", "queen", "king"]

    def __init__(self, suit, rank):
        """Initialise from a suit and a rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Return the card's full name."""
        return f"the {self.rank} of {self.suit}"


class Deck:
    """A pack without jokers."""

    def __init__(self):
        """Initialise the pack in order."""
        self.cards = [Card(suit, rank) for suit in Card.SUITS for rank in Card.RANKS]

    def shuffle(self):
        """Shuffle in place."""
        random.shuffle(self.cards)

    def draw(self):
        """Remove and return the uppermost card."""
        return self.cards.pop()


class Hand:
    """The cards in front of one person."""

    def __init__(self, owner="Player"):
        """Initialise with no cards."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Place a card in the hand."""
        self.cards.append(card)

    def showFirst(self):
        """Print the first card dealt."""
        print(f"{self.owner} reveals {self.cards[0].cardInfo()}.")

    def cardList(self):
        """Print a numbered list of the cards."""
        for place, held in enumerate(self.cards, 1):
            print(f"  {place}. {held.cardInfo()}")

    def showHand(self):
        """Print the owner, the list and the count."""
        print(f"{self.owner}'s hand")
        self.cardList()
        print(f"  Count: {self.tally()}")

    def tally(self):
        """Return the count, with one ace high if there is room."""
        counts = [min(10, 1 + Card.RANKS.index(held.rank)) for held in self.cards]
        room = 21 - sum(counts)
        return sum(counts) + 10 if 1 in counts and room >= 10 else sum(counts)


def choose(question, one, other):
    """Return whichever of two words the answer begins."""
    while True:
        answer = input(f"{question} ({one}/{other}) ").strip().lower()
        for word in (one, other):
            if answer and word.startswith(answer):
                return word
        print("I beg your pardon?")


def deal(pack):
    """Deal alternately and show what may be seen."""
    player, dealer = Hand(), Hand("Dealer")
    for person in (player, dealer, player, dealer):
        person.add(pack.draw())
    dealer.showFirst()
    player.showHand()
    return player, dealer


def offer_cards(pack, player):
    """Offer cards; 21 stands by itself."""
    while player.tally() < 21 and choose("Your move?", "hit", "stand") == "hit":
        player.add(pack.draw())
        player.showHand()


def complete_dealer(pack, dealer):
    """Bring the dealer to 17 or more, and show the hand."""
    while dealer.tally() < 17:
        dealer.add(pack.draw())
    dealer.showHand()


def strength(person):
    """Return a number by which two live hands are ranked."""
    if person.tally() == 21:
        # a natural must outrank an ordinary 21
        return 100 - len(person.cards)
    return person.tally()


def adjudicate(player, dealer):
    """Return the Result."""
    if player.tally() > 21:
        return Result.LOSS
    if dealer.tally() > 21 or strength(player) > strength(dealer):
        return Result.WIN
    return Result.DRAW if strength(player) == strength(dealer) else Result.LOSS


def report(history):
    """Print the latest result and the standings."""
    print(history[-1].value)
    won, lost, drawn = (history.count(kind) for kind in Result)
    print(f"You have won {won}, lost {lost} and drawn {drawn}.")


def main():
    """Play for as long as is wished."""
    history = []
    while not history or choose("Shall we play again?", "yes", "no") == "yes":
        pack = Deck()
        pack.shuffle()
        player, dealer = deal(pack)
        offer_cards(pack, player)
        if player.tally() <= 21:
            complete_dealer(pack, dealer)
        history.append(adjudicate(player, dealer))
        report(history)


if __name__ == "__main__":
    main()
