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


def hit_loop(cards, player):
    # returns the total the player ends on
    player.showHand()
    if player.tally() >= 21 or input("What now, hit (h) or stand (s)? ").lower() != "h":
        return player.tally()
    player.add(cards.draw())
    return hit_loop(cards, player)


def totals():
    # plays the cards of one round
    cards, player, dealer = deck(), hand(), hand("Dealer")
    cards.shuffle()
    for owner in (dealer, dealer, player, player):
        owner.add(cards.draw())
    dealer.showFirst()
    final = hit_loop(cards, player)
    while final < 21 and dealer.tally() < 17:
        dealer.add(cards.draw())
    dealer.showHand()
    return final, dealer.tally()


def main():
    # a push is played again until somebody wins
    line = "Record: {} wins / {} losses / {} pushes"
    good = bad = even = 0
    while True:
        mine, theirs = totals()
        if mine == theirs:
            even += 1
            print("Push!")
            print(line.format(good, bad, even))
            continue
        if mine > 21 or mine < theirs <= 21:
            bad += 1
            print("Dealer wins!")
        else:
            good += 1
            print("Player wins!")
        print(line.format(good, bad, even))
        if input("Carry on? (y/n) ").lower() == "n":
            break


if __name__ == "__main__":
    main()
