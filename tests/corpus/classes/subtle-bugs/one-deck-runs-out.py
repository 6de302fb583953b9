from random import randrange

NAMES = {1: "Ace", 11: "Jack", 12: "Queen", 13: "King"}


class card:
    def __init__(self, suit, rank):
        # Store the suit and the rank.
        self.suit, self.rank = suit, rank

    def cardInfo(self):
        # Give back the card's name as text.
        return f"{NAMES.get(self.rank, self.rank)} of {self.suit}"


class deck:
    def __init__(self):
        # Build the full pack.
        suits = ["Hearts", "Diamonds", "Clubs", "Spades"]
        self.pile = [card(suit, rank) for suit in suits for rank in range(1, 14)]

    def shuffle(self):
        # Mix up the cards.
        mixed = []
        while self.pile:
            mixed.append(self.pile.pop(randrange(len(self.pile))))
        self.pile = mixed

    def draw(self):
        # Take one card off the pack.
        return self.pile.pop(0)


class hand:
    def __init__(self, owner="Player"):
        # Begin with an owner and no cards.
        self.owner = owner
        self.cards = []

    def add(self, card):
        # Put a card in the hand.
        self.cards += [card]

    def showFirst(self):
        # Print only the first card.
        print(f"{self.owner} -> {self.cards[0].cardInfo()}, ???")

    def cardList(self):
        # Print all of the cards.
        print(", ".join(item.cardInfo() for item in self.cards))

    def showHand(self):
        # Print owner, cards and total.
        print(self.owner, end=" -> ")
        self.cardList()
        print(f"   Total {self.tally()}")

    def tally(self):
        # Work out what the hand is worth.
        ranks = [item.rank for item in self.cards]
        points = sum(min(rank, 10) for rank in ranks)
        if 1 in ranks and points <= 11:
            points += 10
        return points


def ready(shoe):
    # A round needs four cards, so get a new deck when there are not enough.
    if len(shoe.pile) < 4:
        print("(new deck)")
        shoe = deck()
        shoe.shuffle()
    return shoe


def play_out(shoe):
    # Return the player's total and the dealer's.
    player, dealer = hand(), hand("Dealer")
    for seat in (player, dealer, player, dealer):
        seat.add(shoe.draw())
    dealer.showFirst()
    player.showHand()
    while player.tally() < 21 and input("H = hit, S = stand ").lower() == "h":
        player.add(shoe.draw())
        player.showHand()
    while player.tally() < 21 and dealer.tally() < 17:
        dealer.add(shoe.draw())
    dealer.showHand()
    return player.tally(), dealer.tally()


def main():
    # All the rounds share one deck, like a real table.
    shoe = deck()
    shoe.shuffle()
    rounds = wins = draws = 0
    while rounds == 0 or input("Y = another round, N = quit ").lower() != "n":
        shoe = ready(shoe)
        mine, theirs = play_out(shoe)
        rounds += 1
        if mine == theirs:
            draws += 1
            print("Draw.")
        elif mine <= 21 and not mine < theirs <= 21:
            wins += 1
            print("You win.")
        else:
            print("You lose.")
        print("Wins:", wins, "Losses:", rounds - wins - draws, "Draws:", draws)


if __name__ == "__main__":
    main()
