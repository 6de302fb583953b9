import random

SUITS = ["Hearts", "Diamonds", "Clubs", "Spades"]
RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King", "Ace"]


class card:
    def __init__(self, suit, rank):
        """Store the suit and the rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Give back the card's name as text."""
        return self.rank + " of " + self.suit


class deck:
    def __init__(self):
        """Build the full pack."""
        self.cards = []
        for suit in SUITS:
            for rank in RANKS:
                self.cards.append(card(suit, rank))

    def shuffle(self):
        """Mix up the cards."""
        random.shuffle(self.cards)

    def draw(self):
        """Take one card off the pack."""
        return self.cards.pop()


class hand:
    def __init__(self, owner="Player"):
        """Begin with an owner and no cards."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Put a card in the hand."""
        self.cards.append(card)

    def showFirst(self):
        """Print only the first card."""
        print(self.owner + ":", self.cards[0].cardInfo())

    def cardList(self):
        """Print all of the cards."""
        for held in self.cards:
            print("  " + held.cardInfo())

    def showHand(self):
        """Print owner, cards and total."""
        print(self.owner + ":")
        self.cardList()
        print("Total:", self.tally())

    def tally(self):
        """Work out what the hand is worth."""
        total = 0
        aces = 0
        for held in self.cards:
            if held.rank == "Ace":
                aces += 1
                total += 11
            elif held.rank in ("Jack", "Queen", "King"):
                total += 10
            else:
                total += int(held.rank)
        while total > 21 and aces > 0:
            total -= 10
            aces -= 1
        return total


def draw_phase(pack, player, dealer):
    """Let both sides take their cards."""
    dealer.showFirst()
    player.showHand()
    while player.tally() < 21:
        wish = input("Would you like to [h]it or [s]tand? ").lower()
        if wish == "s":
            break
        elif wish == "h":
            player.add(pack.draw())
            player.showHand()
        else:
            print("That is not an option.")
    while player.tally() < 21 and dealer.tally() < 17:
        dealer.add(pack.draw())
    dealer.showHand()


def verdict(player, dealer):
    """Describe the result from the player's side."""
    if player > 21 or 22 > dealer > player:
        return "You lose"
    return "Draw" if player == dealer else "You win"


def main():
    """Shuffle at the start, then play for as long as wanted."""
    pack = deck()
    pack.shuffle()
    past = []
    while True:
        if len(pack.cards) < 26:
            pack = deck()  # half used, so fill it up again
        player, dealer = hand(), hand("Dealer")
        for seat in (player, dealer, player, dealer):
            seat.add(pack.draw())
        draw_phase(pack, player, dealer)
        past.append(verdict(player.tally(), dealer.tally()))
        print(past[-1])
        print("Wins:", past.count("You win"), "Losses:", past.count("You lose"),
              "Draws:", past.count("Draw"))
        if input("Shall we play again, [y]es or [n]o? ").lower() == "n":
            break


if __name__ == "__main__":
    main()
