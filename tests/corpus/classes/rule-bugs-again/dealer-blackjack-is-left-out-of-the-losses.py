"""Blackjack that keeps statistics on how each round ended."""
import random
from collections import Counter

ENDINGS = {
    "blackjack": "Blackjack! You win.",
    "dealer_blackjack": "The dealer has blackjack. You lose.",
    "bust": "You went bust. You lose.",
    "dealer_bust": "The dealer went bust. You win.",
    "higher": "Your total is higher. You win.",
    "lower": "Your total is lower. You lose.",
    "level": "The totals are level. It is a draw.",
}


class card:
    """One playing card."""

    def __init__(self, suit, rank):
        """Remember this card's suit and rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Return a string that names the rank and suit."""
        return f"{self.rank} of {self.suit}"

    def points(self):
        """Return what the card counts, with an ace as 1."""
        if self.rank in ("Jack", "Queen", "King"):
            return 10
        return 1 if self.rank == "Ace" else int(self.rank)


class deck:
    """A pack of playing cards."""

    def __init__(self):
        """Start with 52 different cards."""
        self.cards = []
        for suit in ("Clubs", "Diamonds", "Hearts", "Spades"):
            for rank in ("Ace", *range(2, 11), "Jack", "Queen", "King"):
                self.cards.append(card(suit, str(rank)))

    def shuffle(self):
        """Put the cards in a random order."""
        random.shuffle(self.cards)

    def draw(self):
        """Remove one card from the deck and return it."""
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
        """Print the first card, and no other."""
        print(f"{self.owner}'s open card is the {self.cards[0].cardInfo()}.")

    def cardList(self):
        """Print every card in this hand."""
        for member in self.cards:
            print(f"    • {member.cardInfo()}")

    def showHand(self):
        """Print the owner, then the cards, then the tally."""
        print(f"{self.owner}'s hand is:")
        self.cardList()
        print(f"    The tally is {self.tally()}.")

    def tally(self):
        """Return the hand's value."""
        points = [member.points() for member in self.cards]
        # Two aces at 11 would be 22, so only one is ever raised.
        if 1 in points and sum(points) <= 11:
            points.append(10)
        return sum(points)


def ask_letter(question, letters):
    """Repeat a question until it gets one of the letters."""
    while True:
        letter = input(question).strip().upper()
        if letter in letters:
            return letter
        print("That was not one of the choices.")


def deal_hands(pack):
    """Deal and display the opening hands."""
    dealer, player = hand("Dealer"), hand()
    for holder in (dealer, dealer, player, player):
        holder.add(pack.draw())
    dealer.showFirst()
    player.showHand()
    return player, dealer


def play_player(pack, player):
    """Give the player cards until the turn ends."""
    while player.tally() < 21 and ask_letter("H to hit, S to stand: ", ["H", "S"]) == "H":
        player.add(pack.draw())
        player.showHand()


def play_dealer(pack, dealer):
    """Give the dealer cards until 17."""
    while dealer.tally() < 17:
        dealer.add(pack.draw())


def find_ending(player, dealer):
    """Return the key of the ending that fits."""
    if player.tally() > 21:
        return "bust"
    if dealer.tally() > 21:
        return "dealer_bust"
    if player.tally() == dealer.tally():
        return "level"
    if player.tally() > dealer.tally():
        return "blackjack" if (player.tally(), len(player.cards)) == (21, 2) else "higher"
    return "dealer_blackjack" if (dealer.tally(), len(dealer.cards)) == (21, 2) else "lower"


def show_statistics(seen):
    """Group the endings into wins, losses and draws."""
    wins = seen["blackjack"] + seen["dealer_bust"] + seen["higher"]
    losses = seen["bust"] + seen["lower"]
    print(f"Total wins: {wins}, total losses: {losses}, total draws: {seen['level']}")


def main():
    """Play rounds of Blackjack until the player quits."""
    seen = Counter()
    while True:
        pack = deck()
        pack.shuffle()
        player, dealer = deal_hands(pack)
        play_player(pack, player)
        if player.tally() < 21:
            play_dealer(pack, dealer)
        dealer.showHand()
        ending = find_ending(player, dealer)
        print(ENDINGS[ending])
        seen[ending] += 1
        show_statistics(seen)
        if ask_letter("A to play again, Q to quit: ", ["A", "Q"]) == "Q":
            break


if __name__ == "__main__":
    main()
