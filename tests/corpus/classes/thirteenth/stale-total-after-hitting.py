# blackjack.py
# worked on this in the tutoring center tuesday and thursday

import random

class card:
    def __init__(self, suit, rank):
        # each card has a suit and a rank
        self.suit, self.rank = suit, rank

    def cardInfo(self):
        # put them together in a string
        text = "%s of %s" % (self.rank, self.suit)
        return text

class deck:
    def __init__(self):
        # nested loop to get every combination
        numbers = [str(n) for n in range(2, 11)]
        royals = ["Jack", "Queen", "King"]
        self.pile = []
        for suit in ["Diamonds", "Spades", "Hearts", "Clubs"]:
            for rank in numbers + royals + ["Ace"]:
                self.pile.append(card(suit, rank))

    def shuffle(self):
        # use the random module
        random.shuffle(self.pile)

    def draw(self):
        # pop removes and returns at the same time
        return self.pile.pop()

class hand:
    def __init__(self, owner="Player"):
        # a hand is a list plus a name
        self.owner = owner
        self.holding = []

    def add(self, card):
        # append to the list
        self.holding.append(card)

    def showFirst(self):
        # index 0 is the first
        print("You can see the %s's %s" % (self.owner, self.holding[0].cardInfo()))

    def cardList(self):
        # one card per line
        for item in self.holding:
            print("  " + item.cardInfo())

    def showHand(self):
        # heading and then the cards
        print("%s's cards are:" % self.owner)
        self.cardList()
        self.tally()

    def tally(self):
        # aces start small and one grows if it fits
        amount = 0
        extra = 0
        for item in self.holding:
            if item.rank == "Ace":
                amount += 1
                extra = 10
            elif item.rank.isalpha():
                amount += 10
            else:
                amount += int(item.rank)
        if amount + extra > 21:
            extra = 0
        return amount + extra

def ask_for_hits(player, cards):
    # loop until they stand or get to 21 or over
    while player.tally() < 21:
        reply = input("Hit or Stand? ").strip().lower()
        if reply == "hit":
            new = cards.draw()
            player.add(new)
            print("You drew the %s, now you have %d" % (new.cardInfo(), player.tally()))
        elif reply == "stand":
            return
        else:
            print("Type the whole word, hit or stand")

def play_dealer(dealer, cards):
    # dealer must get to 17
    while dealer.tally() < 17:
        dealer.add(cards.draw())
    dealer.showHand()
    print("The dealer has", dealer.tally())
    return dealer.tally()

def play_hand():
    # one hand from start to finish
    cards = deck()
    cards.shuffle()
    player = hand()
    dealer = hand("Dealer")
    for turn in range(2):
        player.add(cards.draw())
        dealer.add(cards.draw())
    dealer.showFirst()
    player.showHand()
    player_score = player.tally()
    print("You have", player_score)

    ask_for_hits(player, cards)
    if player.tally() > 21:
        return "lose"
    if player.tally() == 21:
        return "tie" if player_score == dealer.tally() else "win"

    dealer_score = play_dealer(dealer, cards)
    if dealer_score > 21 or player_score > dealer_score:
        return "win"
    if player_score < dealer_score:
        return "lose"
    return "tie"

def main():
    # play hands and keep track
    totals = {"win": 0, "lose": 0, "tie": 0}
    stop = False
    while not stop:
        outcome = play_hand()
        totals[outcome] += 1
        print("You %s!" % outcome)
        print("Wins: %(win)d   Losses: %(lose)d   Ties: %(tie)d" % totals)
        stop = input("Play another hand? (yes/no) ").strip().lower() in ["no", "n"]

if __name__ == "__main__":
    main()
