import random


class card:
    def __init__(self, suit, rank):
        # make a card
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        # say which card
        return self.rank + " of " + self.suit


class deck:
    def __init__(self):
        # make a deck
        self.cards = []
        for suit in "Hearts Diamonds Clubs Spades".split():
            for rank in "2 3 4 5 6 7 8 9 10 Jack Queen King Ace".split():
                self.cards.append(card(suit, rank))

    def shuffle(self):
        # shuffle the deck
        random.shuffle(self.cards)

    def draw(self):
        # draw from the deck
        return self.cards.pop()


class hand:
    def __init__(self, owner="Player"):
        # make a hand
        self.owner = owner
        self.cards = []

    def add(self, card):
        # add to the hand
        self.cards.append(card)

    def showFirst(self):
        # show one card
        print(self.owner, "shows:", self.cards[0].cardInfo())

    def cardList(self):
        # show every card
        for c in self.cards:
            print(" ", c.cardInfo())

    def showHand(self):
        # show cards and total
        print(self.owner, "hand:")
        self.cardList()
        print("Total:", self.tally())

    def tally(self):
        # add up the hand
        total = 0
        elevens = 0
        for c in self.cards:
            if c.rank.isdigit():
                total += int(c.rank)
            elif c.rank != "Ace":
                total += 10
            else:
                total += 11
                elevens += 1
        while elevens != 0 and total > 21:
            elevens -= 1
            total -= 10
        return total


def playerTurn(cards, player):
    # keeps going as long as the player says hit
    choice = input("Hit or Stand (h/s): ").lower()
    while choice not in ["h", "s"]:
        choice = input("Hit or Stand (h/s): ").lower()
    while choice == "h" and player.tally() < 21:
        player.add(cards.draw())
        player.showHand()


def dealerTurn(cards, dealer):
    # dealer goes to 17
    while dealer.tally() < 17:
        dealer.add(cards.draw())


def winner(mine, theirs, score):
    # prints who won and the score
    if mine > 21:
        print("Bust, you lose")
        score[1] += 1
    elif theirs > 21 or mine > theirs:
        print("You win")
        score[0] += 1
    elif mine < theirs:
        print("You lose")
        score[1] += 1
    else:
        print("Draw")
        score[2] += 1
    print("Wins:", score[0], "Losses:", score[1], "Draws:", score[2])


def main():
    # main loop
    score = [0, 0, 0]
    go = "c"
    while go != "q":
        cards = deck()
        cards.shuffle()
        player = hand()
        dealer = hand("Dealer")
        for i in range(2):
            player.add(cards.draw())
            dealer.add(cards.draw())
        dealer.showFirst()
        player.showHand()
        if player.tally() != 21 and dealer.tally() != 21:
            playerTurn(cards, player)
            if player.tally() < 21:
                dealerTurn(cards, dealer)
        dealer.showHand()
        winner(player.tally(), dealer.tally(), score)
        go = input("Continue or Quit (c/q): ").lower()


main()
