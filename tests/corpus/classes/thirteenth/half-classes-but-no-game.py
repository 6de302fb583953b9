from random import shuffle as mix

FACE_NAMES = {1: "Ace", 11: "Jack", 12: "Queen", 13: "King"}


class card:

    def __init__(self, suit, rank):
        # rank is a number from 1 to 13
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        # swap the number for a word if it has one
        word = FACE_NAMES.get(self.rank, self.rank)
        return f"{word} of {self.suit}"


class deck:

    def __init__(self):
        # 4 x 13
        self.remaining = []
        for suit in "Spades", "Clubs", "Hearts", "Diamonds":
            for number in range(1, 14):
                self.remaining.append(card(suit, number))

    def shuffle(self):
        # imported as mix so it doesn't clash with this method
        mix(self.remaining)

    def draw(self):
        # the end of the list is the top
        return self.remaining.pop(-1)


class hand:

    def __init__(self, owner="Player"):
        # nothing dealt yet
        self.name = owner
        self.dealt = []

    def add(self, card):
        # newest card goes last
        self.dealt.append(card)

    def showFirst(self):
        # for the dealer
        print("First card:", self.dealt[0].cardInfo())

    def cardList(self):
        # everything in square brackets
        print([item.cardInfo() for item in self.dealt])

    def showHand(self):
        # name then cards then value
        print(f"{self.name}'s hand")
        self.cardList()
        print("Value =", self.tally())

    def tally(self):
        # go through the cards, an ace is 11 if there is room for it
        value = 0
        for item in self.dealt:
            if item.rank == 1 and value + 11 <= 21:
                value += 11
            elif item.rank > 10:
                value += 10
            else:
                value += item.rank
        return value


def deal_cards():
    # TODO milestone 4
    pass


def hit_or_stand():
    # TODO
    pass


def who_won():
    # TODO milestone 5
    pass


def main():
    # milestone 3 test
    ace_test = hand("Test")
    ace_test.add(card("Spades", 13))
    ace_test.add(card("Hearts", 5))
    ace_test.add(card("Clubs", 1))
    ace_test.showHand()  # should be 16


if __name__ == "__main__":
    main()
