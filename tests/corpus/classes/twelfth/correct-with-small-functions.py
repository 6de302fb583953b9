"""Blackjack lab. One player against the dealer."""

import random

SUITS = ["Clubs", "Diamonds", "Hearts", "Spades"]
POINTS = {"Ace": 1, "2": 2, "3": 3, "4": 4, "5": 5, "6": 6, "7": 7, "8": 8,
          "9": 9, "10": 10, "Jack": 10, "Queen": 10, "King": 10}


class card:
    """One playing card."""

    def __init__(self, suit, rank):
        """Remember this card's suit and rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Give back text like 'Queen of Hearts'."""
        return f"{self.rank} of {self.suit}"


class deck:
    """A pack of playing cards."""

    def __init__(self):
        """Pair every suit with every rank, like a Punnett square."""
        self.cards = []
        for suit in SUITS:
            for rank in POINTS:
                self.cards.append(card(suit, rank))

    def shuffle(self):
        """Put the cards in a random order."""
        random.shuffle(self.cards)

    def draw(self):
        """Remove the last card and return it."""
        return self.cards.pop()


class hand:
    """The cards that the player or the dealer holds."""

    def __init__(self, owner="Player"):
        """Start with no cards, and remember whose hand this is."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Take one more card into this hand."""
        self.cards.append(card)

    def showFirst(self):
        """Print the face up card."""
        print(self.owner, "shows", self.cards[0].cardInfo())

    def cardList(self):
        """Print the cards, one per line."""
        for held in self.cards:
            print("   ", held.cardInfo())

    def showHand(self):
        """Print the owner, then the cards, then the tally."""
        print(self.owner + "'s hand:")
        self.cardList()
        print("    Tally:", self.tally())

    def tally(self):
        """Return the best value of the hand."""
        total = 0
        has_ace = False
        for held in self.cards:
            total += POINTS[held.rank]
            if held.rank == "Ace":
                has_ace = True
        # Two 11s would be 22, so only one ace can ever be worth 10 extra.
        if has_ace and total <= 11:
            total += 10
        return total

    def is_natural(self):
        """True for 21 with just two cards."""
        return len(self.cards) == 2 and self.tally() == 21


def ask(question, letters):
    """Keep asking until the answer is one of the letters."""
    answer = input(question).strip().lower()
    while answer not in letters:
        print("Please type", " or ".join(letters))
        answer = input(question).strip().lower()
    return answer


def deal(pack, owner):
    """Return a new hand of two cards."""
    new_hand = hand(owner)
    new_hand.add(pack.draw())
    new_hand.add(pack.draw())
    return new_hand


def player_turn(pack, player):
    """Offer cards until the player stands or gets to 21 or more."""
    while player.tally() < 21 and ask("(h)it or (s)tand? ", ["h", "s"]) == "h":
        player.add(pack.draw())
        player.showHand()


def dealer_turn(pack, dealer):
    """Draw for the dealer while below 17."""
    while dealer.tally() < 17:
        dealer.add(pack.draw())


def judge(player, dealer):
    """Return 'win', 'loss' or 'draw' for the player."""
    if player.tally() > 21:
        return "loss"
    if player.is_natural() and not dealer.is_natural():
        return "win"
    if dealer.tally() > 21 or player.tally() > dealer.tally():
        return "win"
    if player.tally() == dealer.tally():
        return "draw"
    return "loss"


def play_round():
    """Play one round with a fresh deck and return its result."""
    pack = deck()
    pack.shuffle()
    dealer = deal(pack, "Dealer")
    player = deal(pack, "Player")
    dealer.showFirst()
    player.showHand()
    player_turn(pack, player)
    # The dealer has no reason to draw if the round is already decided.
    if player.tally() <= 21 and not player.is_natural():
        dealer_turn(pack, dealer)
    dealer.showHand()
    return judge(player, dealer)


def main():
    """Play rounds and keep the score until the player quits."""
    messages = {"win": "You win!", "loss": "You lose.", "draw": "It's a draw."}
    score = {"win": 0, "loss": 0, "draw": 0}
    again = "y"
    while again == "y":
        result = play_round()
        score[result] += 1
        print(messages[result])
        print(f"Wins: {score['win']}  Losses: {score['loss']}  Draws: {score['draw']}")
        again = ask("Another round? (y/n) ", ["y", "n"])


if __name__ == "__main__":
    main()
