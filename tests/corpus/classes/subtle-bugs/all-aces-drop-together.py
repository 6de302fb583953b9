import random

VALUES = {"A": 11, "2": 2, "3": 3, "4": 4, "5": 5, "6": 6, "7": 7, "8": 8,
          "9": 9, "10": 10, "J": 10, "Q": 10, "K": 10}


class card:
    def __init__(self, suit, rank):
        """a card needs a suit and a rank"""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """text version of the card"""
        return "[{}{}]".format(self.rank, self.suit)


class deck:
    def __init__(self):
        """one of each rank in each suit"""
        self.stack = []
        for rank in VALUES:
            self.stack.extend(card(suit, rank) for suit in "♠♥♦♣")

    def shuffle(self):
        """randomize the order"""
        self.stack = random.sample(self.stack, len(self.stack))

    def draw(self):
        """deal out the next card"""
        top = self.stack[0]
        del self.stack[0]
        return top


class hand:
    def __init__(self, owner="Player"):
        """hands start out empty"""
        self.name = owner
        self.cards = list()

    def add(self, card):
        """the hand gets another card"""
        self.cards.append(card)

    def showFirst(self):
        """reveal just the up card"""
        print(self.name, self.cards[0].cardInfo(), "[##]")

    def cardList(self):
        """list what is being held"""
        print(*[one.cardInfo() for one in self.cards])

    def showHand(self):
        """display the whole hand with its points"""
        print("--", self.name, "--")
        self.cardList()
        print("Points =", self.tally())

    def tally(self):
        """add up the points, aces can be high or low"""
        values = [VALUES[one.rank] for one in self.cards]
        if sum(values) > 21:
            values = [1 if value == 11 else value for value in values]
        return sum(values)


class Game:
    def __init__(self):
        """no results to begin with"""
        self.history = []

    def deal(self):
        """new deck and two cards each"""
        self.shoe = deck()
        self.shoe.shuffle()
        self.you, self.dealer = hand(), hand("Dealer")
        for seat in [self.dealer, self.you] * 2:
            seat.add(self.shoe.draw())
        self.dealer.showFirst()
        self.you.showHand()

    def play(self):
        """take the turns and return how it went"""
        while self.you.tally() < 21:
            move = input("Type hit or stay > ").lower()
            if move == "stay":
                break
            if move == "hit":
                self.you.add(self.shoe.draw())
                self.you.showHand()
        if self.you.tally() > 21:
            return "lose"
        while self.you.tally() < 21 and self.dealer.tally() < 17:
            self.dealer.add(self.shoe.draw())
        self.dealer.showHand()
        gap = self.you.tally() - self.dealer.tally()
        if gap > 0 or self.dealer.tally() > 21:
            return "win"
        return "lose" if gap else "tie"

    def record(self, result):
        """announce the result and the totals"""
        self.history.append(result)
        print("*** You", result, "***")
        print("Won %d, lost %d, tied %d" % tuple(map(self.history.count, ("win", "lose", "tie"))))


def main():
    """run the game until the answer is no"""
    game = Game()
    while True:
        game.deal()
        game.record(game.play())
        if input("Keep playing? yes/no > ").lower() in ("no", "n"):
            return


if __name__ == "__main__":
    main()
