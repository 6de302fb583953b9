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
        while sum(values) > 21 and 11 in values:
            values[values.index(11)] = 1
        return sum(values)


def outcome(ours, theirs):
    """word for how the round ended"""
    if ours > 21:
        return "lose"
    if ours == theirs:
        return "push"
    return "lose" if ours < theirs <= 21 else "win"


def report(result, totals):
    """nobody scores on a push so there is nothing new to show"""
    totals[result] += 1
    if result != "push":
        print("You " + result + "!")
        print("wins", totals["win"], "- losses", totals["lose"], "- pushes", totals["push"])
    else:
        print("Push! Same total.")


def main():
    """the game itself"""
    totals = {"win": 0, "lose": 0, "push": 0}
    while True:
        print("~" * 30)
        shoe, user, cpu = deck(), hand(), hand("Dealer")
        shoe.shuffle()
        for side in (cpu, user, cpu, user):
            side.add(shoe.draw())
        cpu.showFirst()
        user.showHand()
        while user.tally() < 21 and input("(h)it / (s)tand ~ ").lower() == "h":
            user.add(shoe.draw())
            user.showHand()
        while user.tally() < 21 and cpu.tally() <= 16:
            cpu.add(shoe.draw())
        cpu.showHand()
        report(outcome(user.tally(), cpu.tally()), totals)
        if input("play more? (y)es / (n)o ~ ").lower() == "n":
            break


if __name__ == "__main__":
    main()
