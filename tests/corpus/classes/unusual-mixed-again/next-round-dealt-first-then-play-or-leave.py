"""There is no separate 'play again' screen. The next hand is already dealt, face
down, and the question is whether you want to pick it up."""
import copy
import random


class card:
    def __init__(self, suit, rank):
        """Suit and rank are words or digits."""
        self.suit = suit
        self.rank = rank

    def __str__(self):
        """For print."""
        return f"{self.rank} of {self.suit}"

    cardInfo = __str__


class deck:
    FACTORY = [card(suit, rank) for suit in ("Hearts", "Diamonds", "Spades", "Clubs")
               for rank in "Ace King Queen Jack 10 9 8 7 6 5 4 3 2".split()]

    def __init__(self):
        """A copy of the factory order."""
        self.cards = copy.deepcopy(deck.FACTORY)

    def shuffle(self):
        """Shuffle, and return the deck so it can be used straight away."""
        random.shuffle(self.cards)
        return self

    def draw(self):
        """Remove the top card."""
        return self.cards.pop(0)


class hand:
    def __init__(self, owner="Player"):
        """Start empty."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Take a card."""
        self.cards.append(card)

    def showFirst(self):
        """Print one card."""
        print(f"Across the table: {self.cards[0]}")

    def cardList(self):
        """Print them with commas."""
        print(*self.cards, sep=", ")

    def showHand(self):
        """The total is followed by the room that is left."""
        print(self.owner, end=" - ")
        self.cardList()
        room = 21 - self.tally()
        print(f"  {self.tally()}", f"({room} to spare)" if room >= 0 else f"({-room} too many)")

    def tally(self):
        """Start with aces low and lift them while it is safe."""
        ranks = [each.rank for each in self.cards]
        total = sum(int(rank) if rank.isdigit() else 10 for rank in ranks if rank != "Ace")
        total += ranks.count("Ace")
        return total + 10 * ("Ace" in ranks and total + 10 <= 21)


def tables():
    """An endless supply of rounds that are ready to play."""
    while True:
        pack, player, dealer = deck().shuffle(), hand(), hand("Dealer")
        for seat in (player, dealer) * 2:
            seat.add(pack.draw())
        yield pack, player, dealer


def either(question, first, second):
    """Any start of either word will do."""
    while True:
        typed = input(f"{question} [{first}/{second}] ").strip().lower()
        for word in (first, second):
            if typed and word.startswith(typed):
                return word


def play(pack, player, dealer):
    """Turn the cards up and finish the round."""
    dealer.showFirst()
    player.showHand()
    if 21 not in (player.tally(), dealer.tally()):
        while player.tally() <= 21 and either("Now what?", "draw", "keep") == "draw":
            player.add(pack.draw())
            player.showHand()
        while player.tally() <= 21 and dealer.tally() < 17:
            dealer.add(pack.draw())
    dealer.showHand()


def result(mine, theirs):
    """Name the result."""
    if mine > 21 or mine < theirs <= 21:
        return "loss"
    return "draw" if mine == theirs else "win"


def ordinal(number):
    """1st, 2nd, 3rd and so on."""
    ending = {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number}{'th' if 10 < number % 100 < 14 else ending}"


def announce(results):
    """The result and the score in one sentence."""
    plural = {"win": "wins", "loss": "losses", "draw": "draws"}
    latest = results[-1]
    others = [f"{results.count(kind) or 'no'} {kind if results.count(kind) == 1 else plural[kind]}"
              for kind in plural if kind != latest]
    print(f"That is your {ordinal(results.count(latest))} {latest}, to go with",
          " and ".join(others) + ".")


def main():
    """Offer hands until one is left lying."""
    results = []
    for pack, player, dealer in tables():
        print("\nTwo new cards slide towards you, face down.")
        if results and either("Play them?", "play", "leave") == "leave":
            print("You walk away. You will never know what they were.")
            break
        play(pack, player, dealer)
        results.append(result(player.tally(), dealer.tally()))
        announce(results)


if __name__ == "__main__":
    main()
