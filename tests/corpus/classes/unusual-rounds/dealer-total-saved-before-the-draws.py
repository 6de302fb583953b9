import random


class card:
    def __init__(self, suit, rank):
        # what the card is
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        # what the card is called
        return f"{self.rank} of {self.suit}"


class deck:
    def __init__(self):
        # numbers first and then picture cards
        suits = ["Spades", "Hearts", "Diamonds", "Clubs"]
        self.cards = [card(s, n) for s in suits for n in range(2, 11)]
        self.cards += [card(s, p) for s in suits for p in ["Jack", "Queen", "King", "Ace"]]

    def shuffle(self):
        # shuffle
        random.shuffle(self.cards)

    def draw(self):
        # draw
        return self.cards.pop()


class hand:
    def __init__(self, owner="Player"):
        # who it belongs to
        self.owner = owner
        self.cards = []

    def add(self, card):
        # add
        self.cards.append(card)

    def showFirst(self):
        # one card
        print(f"{self.owner} has the {self.cards[0].cardInfo()} and one hidden")

    def cardList(self):
        # each card
        print(" - ".join([c.cardInfo() for c in self.cards]))

    def showHand(self):
        # the hand
        print(f"{self.owner} has")
        self.cardList()
        print(f"Tally {self.tally()}")

    def tally(self):
        # best value
        value = 0
        for c in self.cards:
            if type(c.rank) is int:
                value += c.rank
            else:
                value += 1 if c.rank == "Ace" else 10
        if value <= 11 and any([c.rank == "Ace" for c in self.cards]):
            value += 10
        return value


def blackjack():
    # one round
    shoe = deck()
    shoe.shuffle()
    player = hand()
    dealer = hand("Dealer")
    for h in [dealer, player, dealer, player]:
        h.add(shoe.draw())
    dealer_total = dealer.tally()  # shorter name for later
    dealer.showFirst()
    player.showHand()

    if player.tally() == 21:
        dealer.showHand()
        return "draw" if dealer_total == 21 else "win"

    while player.tally() < 21:
        answer = input("Another card (yes/no)? ").lower()
        if answer in ("yes", "y"):
            player.add(shoe.draw())
            player.showHand()
        elif answer in ("no", "n"):
            break
    if player.tally() > 21:
        return "lose"

    while dealer.tally() < 17:
        dealer.add(shoe.draw())
    dealer.showHand()
    if dealer.tally() > 21:
        return "win"

    if player.tally() > dealer_total:
        return "win"
    if player.tally() < dealer_total:
        return "lose"
    return "draw"


def main():
    # score keeping
    past = []
    while True:
        past.append(blackjack())
        print(f"*** You {past[-1]} ***")
        print(f"After {len(past)} round(s): wins {past.count('win')}, "
              f"losses {past.count('lose')}, draws {past.count('draw')}")
        if input("Another round (yes/no)? ").lower() in ("no", "n"):
            break


main()
