# Blackjack with betting.
# The stake goes on the table first and then the dealer pays back a multiple of it.

import random

START_CREDITS = 50


class card:
    def __init__(self, suit, rank):
        """make card"""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """card as a string"""
        return "{0} of {1}".format(self.rank, self.suit)


class deck:
    def __init__(self):
        """make deck"""
        suits = ("Clubs", "Spades", "Hearts", "Diamonds")
        ranks = (2, 3, 4, 5, 6, 7, 8, 9, 10, "Jack", "Queen", "King", "Ace")
        self.box = []
        for x in suits:
            for y in ranks:
                self.box = self.box + [card(x, y)]

    def shuffle(self):
        """shuffle deck"""
        random.shuffle(self.box)

    def draw(self):
        """take the first card off"""
        taken = self.box[0]
        self.box = self.box[1:]
        return taken


class hand:
    def __init__(self, owner="Player"):
        """make hand"""
        self.owner = owner
        self.got = []

    def add(self, card):
        """add card"""
        self.got.append(card)

    def showFirst(self):
        """print one card"""
        print("{0} card: {1}".format(self.owner, self.got[0].cardInfo()))

    def cardList(self):
        """print cards"""
        for x in self.got:
            print("-- " + x.cardInfo())

    def showHand(self):
        """print name cards and sum"""
        print(self.owner + " cards")
        self.cardList()
        print("Sum: {0}".format(self.tally()))

    def tally(self):
        """sum of the cards"""
        amount = 0
        spare = 0
        for x in self.got:
            try:
                amount += int(x.rank)
            except ValueError:
                amount += 10
            if x.rank == "Ace":
                amount += 1
                spare += 1
        for i in range(spare):
            if amount > 21:
                amount -= 10
        return amount


def take_stake(credits):
    """ask until the bet is allowed"""
    stake = 0
    while not 0 < stake <= credits:
        try:
            stake = float(input("Credits: {0:g}. Place your bet: ".format(credits)))
        except ValueError:
            print("Numbers only")
    return stake


def multiplier(player, dealer):
    """how many stakes the dealer hands back"""
    if player.tally() > 21:
        return 0
    if player.tally() == dealer.tally():
        return 1
    if player.tally() == 21 and len(player.got) == 2:
        return 2.5
    if player.tally() > dealer.tally() or dealer.tally() > 21:
        return 2
    return 0


def play():
    """play the cards and return the multiplier"""
    cards = deck()
    cards.shuffle()
    player = hand()
    dealer = hand("Dealer")
    player.add(cards.draw())
    player.add(cards.draw())
    dealer.add(cards.draw())
    dealer.add(cards.draw())
    dealer.showFirst()
    player.showHand()
    word = ""
    while word not in ("stand", "s") and player.tally() < 21:
        word = input("Enter hit or stand: ").lower()
        if word in ("hit", "h"):
            player.add(cards.draw())
            player.showHand()
    while word in ("stand", "s") and dealer.tally() < 17:
        dealer.add(cards.draw())
    dealer.showHand()
    return multiplier(player, dealer)


def main():
    """betting and score"""
    bets_on = input("Turn betting on? yes/no: ").lower() in ("yes", "y")
    credits = START_CREDITS
    won = lost = tied = 0
    while credits > 0:
        stake = take_stake(credits) if bets_on else 0
        credits -= stake
        back = play()
        credits += stake * back
        # if the dealer paid you then you won
        if back > 0:
            print("You win!")
            won += 1
        elif back == 0:
            print("You lose!")
            lost += 1
        else:
            print("Draw!")
            tied += 1
        print("Wins: {0} Losses: {1} Draws: {2}".format(won, lost, tied))
        if bets_on:
            print("Credits: {0:g}".format(credits))
        if credits > 0 and input("Play again? yes/no: ").lower() in ("no", "n"):
            break
    print("Game over")


if __name__ == "__main__":
    main()
