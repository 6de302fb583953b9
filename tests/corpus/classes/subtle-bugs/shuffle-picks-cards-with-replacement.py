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
        self.stack = random.choices(self.stack, k=len(self.stack))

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
        while sum(values) > 21 and 11 in values:
            values[values.index(11)] = 1
        return sum(values)


def give(source, target, amount=1):
    """move cards from the deck to a hand"""
    for _ in range(amount):
        target.add(source.draw())


def rounds():
    """hand back the two totals of one round after another"""
    while True:
        source, me, boss = deck(), hand(), hand("Dealer")
        source.shuffle()
        give(source, boss, 2)
        give(source, me, 2)
        boss.showFirst()
        me.showHand()
        while me.tally() < 21 and input("h: hit | s: stand ? ").lower() == "h":
            give(source, me)
            me.showHand()
        while me.tally() < 21 and boss.tally() < 17:
            give(source, boss)
        boss.showHand()
        yield me.tally(), boss.tally()
        if input("y: play again | n: quit ? ").lower() == "n":
            return


def main():
    """score the rounds as they come"""
    ups = downs = ties = 0
    for mine, his in rounds():
        if mine > 21 or mine < his < 22:
            downs += 1
            print("ouch, you lose")
        elif mine == his:
            ties += 1
            print("tie!")
        else:
            ups += 1
            print("nice, you win")
        print(f"wins: {ups} | losses: {downs} | ties: {ties}")


if __name__ == "__main__":
    main()
