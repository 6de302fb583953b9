import random

class card:
    """One playing card."""
    def __init__(self, suit, rank):
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        return f"{self.rank}-{self.suit}"


class deck:
    """A pack of playing cards."""
    def __init__(self):
        self.stack = []
        suits = ["Club", "Spade", "Heart", "Diamond"]
        ranks = ["A", 2, 3, 4, 5, 6, 7, 8, 9, 10, "J", "Q", "K"]
        for i in range(4):
            for j in range(13):
                self.stack.append(card(suits[i], ranks[j]))

    def shuffle(self):
        random.shuffle(self.stack)

    def draw(self):
        return self.stack.pop(0)


class hand:
    """The cards that the player or the dealer holds."""
    def __init__(self, owner="Player"):
        self.owner = owner
        self.stack = []

    def add(self, card):
        self.stack.append(card)

    def showFirst(self):
        print(self.stack[0].cardInfo())

    def cardList(self):
        for i in range(len(self.stack)):
            print(self.stack[i].cardInfo())

    def showHand(self):
        print(self.owner)
        self.cardList()
        print(self.tally())

    def tally(self):
        count = 0
        for c in self.stack:
            if c.rank in ["J", "Q", "K"]:
                count += 10
            elif c.rank == "A":
                count += 11
            else:
                count += c.rank
        return count


def hitting(player, cards):
    pass

def dealerGo(dealer, cards):
    pass

def winner():
    pass

def main():
    """Play rounds of Blackjack until the player quits."""
    cards = deck()
    cards.shuffle()
    player = hand()
    dealer = hand("Dealer")
    dealer.add(cards.draw())
    dealer.add(cards.draw())
    player.add(cards.draw())
    player.add(cards.draw())
    print("Dealers card is")
    dealer.showFirst()
    print()
    player.showHand()
    choice = input("do you want to hit or stand ")
    if choice == "hit":
        hitting(player, cards)
    # i was out thursday and friday, can i finish at lunch


if __name__ == "__main__":
    main()
