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


def get_move():
    # Ask for a move, and start over if it makes no sense.
    move = input("Please choose hit (h) or stand (s): ").lower()
    if move in ("h", "s"):
        return move
    else:
        print("Invalid choice, try again.")
        get_move()


def play_once():
    # Play a round and give back its result.
    cards, player, dealer = deck(), hand(), hand("Dealer")
    cards.shuffle()
    for each in (player, player, dealer, dealer):
        each.add(cards.draw())
    dealer.showFirst()
    player.showHand()
    while player.tally() < 21 and get_move() == "h":
        player.add(cards.draw())
        player.showHand()
    if player.tally() > 21:
        return "Dealer wins"
    while player.tally() < 21 and dealer.tally() < 17:
        dealer.add(cards.draw())
    dealer.showHand()
    if dealer.tally() > 21 or player.tally() > dealer.tally():
        return "You win"
    return "Push" if player.tally() == dealer.tally() else "Dealer wins"


def main():
    # Count the results of all rounds.
    seen = {"You win": 0, "Dealer wins": 0, "Push": 0}
    while True:
        result = play_once()
        seen[result] += 1
        print(result + ".")
        print("Wins: {}; Losses: {}; Pushes: {}".format(*seen.values()))
        if input("Please choose to play again (y) or not (n): ").lower() == "n":
            break


if __name__ == "__main__":
    main()
