import random


class card:
    def __init__(self, suit, rank):
        # initialise
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        # describe
        return "{} of {}".format(self.rank, self.suit)


class deck:
    suits = ("Spades", "Diamonds", "Hearts", "Clubs")
    ranks = ("Ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King")

    def __init__(self):
        # initialise
        self.cards = [card(s, r) for s in self.suits for r in self.ranks]

    def shuffle(self):
        # randomise
        random.shuffle(self.cards)

    def draw(self):
        # remove one
        return self.cards.pop()


class hand:
    def __init__(self, owner="Player"):
        # initialise
        self.owner = owner
        self.cards = list()

    def add(self, card):
        # store one
        self.cards.append(card)

    def showFirst(self):
        # display one
        print("{}: {}, [face down]".format(self.owner, self.cards[0].cardInfo()))

    def cardList(self):
        # display all
        print(", ".join(c.cardInfo() for c in self.cards), end=" ")

    def showHand(self):
        # display with total
        print(self.owner + ":", end=" ")
        self.cardList()
        print("({} points)".format(self.tally()))

    def tally(self):
        # calculate
        places = [deck.ranks.index(c.rank) + 1 for c in self.cards]
        points = sum(min(10, p) for p in places)
        if 1 in places and points <= 11:
            points += 10
        return points


class Blackjack:
    def __init__(self):
        # everything a game needs
        self.deck = deck()
        self.deck.shuffle()
        self.player = hand()
        self.dealer = hand("Dealer")
        self.wins = 0
        self.losses = 0
        self.draws = 0

    def opening(self):
        # two each
        for h in (self.player, self.dealer) * 2:
            h.add(self.deck.draw())
        self.dealer.showFirst()
        self.player.showHand()

    def middle(self):
        # hits, then the dealer
        while self.player.tally() < 21:
            key = input("Press h for hit, s for stand: ").lower()
            if key == "s":
                break
            elif key == "h":
                self.player.add(self.deck.draw())
                self.player.showHand()
        while self.dealer.tally() < 17 and self.player.tally() < 22:
            self.dealer.add(self.deck.draw())

    def ending(self):
        # result and running total
        self.dealer.showHand()
        a, b = self.player.tally(), self.dealer.tally()
        if a > 21 or a < b < 22:
            self.losses += 1
            print("The house wins.")
        elif a == b:
            self.draws += 1
            print("It's a push.")
        else:
            self.wins += 1
            print("Congratulations, you win.")
        print("~~~ SCORE SO FAR ~~~")
        print("{} won, {} lost, {} drawn".format(self.wins, self.losses, self.draws))


while True:
    game = Blackjack()
    game.opening()
    if game.player.tally() != 21:
        game.middle()
    game.ending()
    if input("Press q to quit or c to continue: ").lower() == "q":
        break
