from random import randrange

NAMES = {1: "A", 11: "J", 12: "Q", 13: "K"}


class card:
    def __init__(self, suit, rank):
        # a card needs a suit and a rank
        self.suit, self.rank = suit, rank

    def cardInfo(self):
        # text version of the card
        return f"{NAMES.get(self.rank, self.rank)} of {self.suit}"


class deck:
    def __init__(self):
        # one of each rank in each suit
        suits = ["Spades", "Clubs", "Hearts", "Diamonds"]
        self.pile = [card(suit, rank) for suit in suits for rank in range(1, 14)]

    def shuffle(self):
        # randomize the order
        mixed = []
        while self.pile:
            mixed.append(self.pile.pop(randrange(len(self.pile))))
        self.pile = mixed

    def draw(self):
        # deal out the next card
        return self.pile.pop(0)


class hand:
    def __init__(self, owner="Player"):
        # hands start out empty
        self.owner = owner
        self.cards = []

    def add(self, card):
        # the hand gets another card
        self.cards += [card]

    def showFirst(self):
        # reveal just the up card
        print(f"{self.owner} -> {self.cards[0].cardInfo()}, ???")

    def cardList(self):
        # list what is being held
        print(", ".join(item.cardInfo() for item in self.cards))

    def showHand(self):
        # display the whole hand with its points
        print(self.owner, end=" -> ")
        self.cardList()
        print(f"   Points {self.tally()}")

    def tally(self):
        # add up the points, aces can be high or low
        ranks = [item.rank for item in self.cards]
        points = sum(min(rank, 10) for rank in ranks)
        if 1 in ranks and points <= 11:
            points += 10
        return points


def must_draw(dealer):
    # a 17 with a big ace is really only 7, so it is safe to draw
    low = sum(min(item.rank, 10) for item in dealer.cards)
    return dealer.tally() < 17 or (dealer.tally() == 17 and low == 7)


def wants_card():
    # true for hit and false for stand
    answer = None
    while answer not in ("h", "s"):
        answer = input("Your move - (h)it, (s)tand: ").strip().lower()
    return answer == "h"


def play(shoe):
    # one round, gives back what to add to wins, losses and draws
    dealer, player = hand("Dealer"), hand()
    for seat in (player, dealer) * 2:
        seat.add(shoe.draw())
    dealer.showFirst()
    player.showHand()
    while player.tally() < 21 and wants_card():
        player.add(shoe.draw())
        player.showHand()
    while player.tally() < 21 and must_draw(dealer):
        dealer.add(shoe.draw())
    dealer.showHand()
    if player.tally() > 21 or player.tally() < dealer.tally() < 22:
        print("The house wins.")
        return 0, 1, 0
    if player.tally() == dealer.tally():
        print("Push, nobody wins.")
        return 0, 0, 1
    print("You win this one.")
    return 1, 0, 0


def main():
    # the table stays open until you leave
    totals = (0, 0, 0)
    while True:
        shoe = deck()
        shoe.shuffle()
        totals = [old + new for old, new in zip(totals, play(shoe))]
        print("{} wins, {} losses, {} draws".format(*totals))
        if input("(d)eal again or (l)eave the table? ").lower() == "l":
            break


if __name__ == "__main__":
    main()
