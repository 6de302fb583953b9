import random

SUITS = ["Spades", "Clubs", "Hearts", "Diamonds"]
RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]


class card:
    def __init__(self, suit, rank):
        """a card needs a suit and a rank"""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """text version of the card"""
        return self.rank + " of " + self.suit


class deck:
    def __init__(self):
        """one of each rank in each suit"""
        self.cards = []
        for suit in SUITS:
            for rank in RANKS:
                self.cards.append(card(suit, rank))

    def shuffle(self):
        """randomize the order"""
        random.shuffle(self.cards)

    def draw(self):
        """deal out the next card"""
        return self.cards.pop()


class hand:
    def __init__(self, owner="Player"):
        """hands start out empty"""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """the hand gets another card"""
        self.cards.append(card)

    def showFirst(self):
        """reveal just the up card"""
        print(self.owner + ":", self.cards[0].cardInfo())

    def cardList(self):
        """list what is being held"""
        for held in self.cards:
            print("  " + held.cardInfo())

    def showHand(self):
        """display the whole hand with its points"""
        print(self.owner + ":")
        self.cardList()
        print("Points:", self.tally())

    def tally(self):
        """add up the points, aces can be high or low"""
        total = 0
        aces = 0
        for held in self.cards:
            if held.rank == "A":
                aces += 1
                total += 11
            elif held.rank in ("J", "Q", "K"):
                total += 10
            else:
                total += int(held.rank)
        while total > 21 and aces > 0:
            total -= 10
            aces -= 1
        return total


def opening(cards):
    """deal; with an ace up the dealer has to check the other card"""
    player, dealer = hand(), hand("Dealer")
    for receiver in (dealer, player, dealer, player):
        receiver.add(cards.draw())
    dealer.showFirst()
    if dealer.cards[0].rank == "A":
        print("Dealer checks the other card...")
        dealer.showHand()
    player.showHand()
    return player, dealer


def turns(cards, player, dealer):
    """player goes and then the dealer"""
    while player.tally() < 21:
        action = input("Action? h=hit s=stand: ").lower()
        if action == "s":
            while dealer.tally() < 17:
                dealer.add(cards.draw())
            break
        if action == "h":
            player.add(cards.draw())
            player.showHand()
    dealer.showHand()


def winner(player_total, dealer_total):
    """who gets the round"""
    if player_total > 21:
        return "Dealer"
    if player_total == dealer_total:
        return "Nobody"
    return "Player" if dealer_total > 21 or player_total > dealer_total else "Dealer"


def main():
    """loop over rounds"""
    taken = {"Player": 0, "Dealer": 0, "Nobody": 0}
    while True:
        cards = deck()
        cards.shuffle()
        player, dealer = opening(cards)
        turns(cards, player, dealer)
        name = winner(player.tally(), dealer.tally())
        taken[name] += 1
        print("It is a tie." if name == "Nobody" else name + " wins.")
        print("Wins {Player} / Losses {Dealer} / Ties {Nobody}".format(**taken))
        if input("p=play again e=exit: ").lower() == "e":
            break


if __name__ == "__main__":
    main()
