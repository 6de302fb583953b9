"""Blackjack with a commentator."""
import random

SUITS = "hearts clubs diamonds spades".split()
PICTURES = "jack queen king".split()


class card:
    """A card."""

    def __init__(self, suit, rank):
        """Label the card."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Read the label, with capitals."""
        return f"{str(self.rank).title()} of {self.suit.title()}"


class deck:
    """A deck."""

    def __init__(self):
        """Collect one of everything."""
        self.left = []
        for rank in ["ace", *range(2, 11), *PICTURES]:
            self.left += [card(suit, rank) for suit in SUITS]

    def shuffle(self):
        """Jumble the cards that are left."""
        random.shuffle(self.left)

    def draw(self):
        """Split off the first card."""
        first, *self.left = self.left
        return first


class hand:
    """A hand."""

    def __init__(self, owner="Player"):
        """Introduce the owner."""
        self.owner = owner
        self.got = []

    def add(self, card):
        """Pass the owner a card."""
        self.got.append(card)

    def showFirst(self):
        """Commentate on the first card."""
        print(f"{self.owner} opens with the {self.got[0].cardInfo()}...")

    def cardList(self):
        """Read out all the cards."""
        print(", ".join(one.cardInfo() for one in self.got))

    def showHand(self):
        """Commentate on the whole hand."""
        print(f"Over to the {self.owner}: ", end="")
        self.cardList()
        print(f"...a total of {self.tally()}!")

    def tally(self):
        """Do the arithmetic."""
        ranks = [one.rank for one in self.got]
        lookup = {"ace": 1, "jack": 10, "queen": 10, "king": 10}
        low = sum(lookup.get(rank, rank) for rank in ranks)
        return low + 10 if low <= 11 and "ace" in ranks else low


def pick(text, letters):
    """Wait for one of the letters."""
    letter = input(text).strip().lower()
    return letter if letter in list(letters) else pick(text, letters)


def kick_off(cards):
    """Deal the starting hands."""
    player, dealer = hand(), hand("Dealer")
    for team in (player, dealer, player, dealer):
        team.add(cards.draw())
    dealer.showFirst()
    player.showHand()
    return player, dealer


def first_half(cards, player):
    """The player's hits."""
    while player.tally() < 21 and pick("Will it be a [h]it or a [s]tand? ", "hs") == "h":
        player.add(cards.draw())
        player.showHand()


def second_half(cards, player, dealer):
    """The dealer's reply, unless there was a bust or a blackjack."""
    blackjack = player.tally() == 21 and len(player.got) == 2
    while dealer.tally() < 17 and player.tally() <= 21 and not blackjack:
        dealer.add(cards.draw())
    dealer.showHand()


def headline(mine, theirs):
    """Sum the round up in a sentence."""
    if mine > 21:
        return "Bust! You lose."
    if theirs > 21:
        return "The dealer is bust, you win!"
    if mine == theirs == 21:
        return "Twenty-one each! A draw, nobody wins."
    if mine == theirs:
        return "All square, it's a draw."
    return "You win on points!" if mine > theirs else "You lose on points."


def update_table(table, sentence):
    """Put the round into the league table."""
    if "win" in sentence:
        table["won"] += 1
    elif "lose" in sentence:
        table["lost"] += 1
    else:
        table["drawn"] += 1
    print("League table: Won {won}, Drawn {drawn}, Lost {lost}".format(**table))


def main():
    """Play the season."""
    table = {"won": 0, "drawn": 0, "lost": 0}
    while True:
        cards = deck()  # new cards for every match
        cards.shuffle()
        player, dealer = kick_off(cards)
        first_half(cards, player)
        second_half(cards, player, dealer)
        sentence = headline(player.tally(), dealer.tally())
        print(sentence)
        update_table(table, sentence)
        if pick("Play again? [y]es or [n]o ", "yn") == "n":
            break


if __name__ == "__main__":
    main()
