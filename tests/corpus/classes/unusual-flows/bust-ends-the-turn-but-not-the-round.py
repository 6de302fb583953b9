# blackjack
# both people take their turn and then we look at who went over
import random


class card:
    def __init__(self, suit, rank):
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        if self.rank == 1:
            name = "Ace"
        elif self.rank == 11:
            name = "Jack"
        elif self.rank == 12:
            name = "Queen"
        elif self.rank == 13:
            name = "King"
        else:
            name = str(self.rank)
        return name + " of " + self.suit


class deck:
    def __init__(self):
        self.cards = []
        for suit in ["Spades", "Hearts", "Diamonds", "Clubs"]:
            rank = 1
            while rank <= 13:
                self.cards.append(card(suit, rank))
                rank += 1

    def shuffle(self):
        random.shuffle(self.cards)

    def draw(self):
        return self.cards.pop()


class hand:
    def __init__(self, owner="Player"):
        self.owner = owner
        self.cards = []

    def add(self, card):
        self.cards.append(card)

    def showFirst(self):
        print(self.owner, "face up card:", self.cards[0].cardInfo())

    def cardList(self):
        for one in self.cards:
            print("  ", one.cardInfo())

    def showHand(self):
        print(self.owner, "cards:")
        self.cardList()
        print("   worth", self.tally())

    def tally(self):
        ranks = [one.rank for one in self.cards]
        worth = 0
        for rank in ranks:
            worth += 10 if rank > 10 else rank
        if ranks.count(1) > 0 and worth < 12:
            worth += 10
        return worth


def first_half(pile, player):
    # the players turn
    while player.tally() != 21:
        key = input("h = hit, s = stand: ").lower()
        if key == "s":
            break
        if key == "h":
            player.add(pile.draw())
            player.showHand()
            if player.tally() > 21:
                print("You went over, your turn is finished.")
                break


def second_half(pile, dealer):
    # the dealers turn, if he goes over you win straight away
    while dealer.tally() < 17:
        dealer.add(pile.draw())
    dealer.showHand()
    return dealer.tally() > 21


def whole_round():
    # gives back which counter goes up
    pile = deck()
    pile.shuffle()
    player = hand()
    dealer = hand("Dealer")
    for turn in range(2):
        player.add(pile.draw())
        dealer.add(pile.draw())
    dealer.showFirst()
    player.showHand()
    if dealer.tally() == 21:
        dealer.showHand()
        return "draws" if player.tally() == 21 else "losses"
    first_half(pile, player)
    if player.tally() == 21:
        return "wins"
    if second_half(pile, dealer):
        return "wins"
    if player.tally() > 21 or player.tally() < dealer.tally():
        return "losses"
    return "draws" if player.tally() == dealer.tally() else "wins"


def main():
    # repeats rounds
    counters = {"wins": 0, "losses": 0, "draws": 0}
    words = {"wins": "You win!", "losses": "You lose!", "draws": "It's a draw!"}
    key = "y"
    while key != "n":
        which = whole_round()
        counters[which] += 1
        print(words[which])
        print("wins:", counters["wins"], "losses:", counters["losses"], "draws:", counters["draws"])
        key = input("Again? y = yes, n = no: ").lower()


main()
