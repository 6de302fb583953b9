import random

ranks = "A 2 3 4 5 6 7 8 9 10 J Q K".split()
worth = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10]
results = []   # my data table, one entry per trial


class card:
    # stores the two properties of a card
    def __init__(self, suit, rank):
        self.data = (rank, suit)

    # short label for printing
    def cardInfo(self):
        return "[%s%s]" % self.data


class deck:
    # card number n has suit n//13 and rank n%13
    def __init__(self):
        self.stack = []
        for n in range(52):
            self.stack.append(card("♠♥♦♣"[n // 13], ranks[n % 13]))

    # randomize the order
    def shuffle(self):
        self.stack = random.sample(self.stack, len(self.stack))

    # hands out one card
    def draw(self):
        return self.stack.pop()


class hand:
    # initial conditions
    def __init__(self, owner="Player"):
        self.who = owner
        self.contents = []

    # adds a card
    def add(self, card):
        self.contents.append(card)

    # first card only
    def showFirst(self):
        print(self.who, "has", self.contents[0].cardInfo(), "[??]")

    # every card in a row
    def cardList(self):
        for item in self.contents:
            print(item.cardInfo(), end=" ")
        print()

    # full readout
    def showHand(self):
        print(self.who, "has", end=" ")
        self.cardList()
        print("Sum:", self.tally())

    # list all possible totals and pick the best
    def tally(self):
        possible = [0]
        for item in self.contents:
            value = worth[ranks.index(item.data[0])]
            possible = [p + value for p in possible]
            if value == 1:
                possible = possible + [p + 10 for p in possible]
        safe = [p for p in possible if p <= 21]
        if len(safe) == 0:
            return min(possible)
        return max(safe)


# two option menu, calls itself on a typo
def menu(first, second):
    pick = input("1) " + first + "   2) " + second + "   > ").strip()
    if pick == "1" or pick == "2":
        return int(pick)
    print("Type 1 or 2.")
    return menu(first, second)


# the player's decisions, repeats after each hit
def myTurn(me, shoe):
    if me.tally() < 21 and menu("Hit", "Stand") == 1:
        me.add(shoe.draw())
        me.showHand()
        myTurn(me, shoe)


# dealer keeps going up to the threshold
def houseTurn(house, shoe):
    if house.tally() < 17:
        house.add(shoe.draw())
        houseTurn(house, shoe)


# compares the two totals
def outcome(mine, theirs):
    if mine > 21 or mine < theirs <= 21:
        return "You lose"
    if mine == theirs:
        return "Tie"
    return "You win"


# one round
def trial():
    shoe = deck()
    shoe.shuffle()
    me = hand("Player")
    house = hand("Dealer")
    for i in range(2):
        house.add(shoe.draw())
        me.add(shoe.draw())
    house.showFirst()
    me.showHand()
    if me.tally() < 21:
        myTurn(me, shoe)
        if me.tally() < 22:
            houseTurn(house, shoe)
    house.showHand()
    results.append(outcome(me.tally(), house.tally()))


# repeats trials and prints the running counts
def main():
    while True:
        print("\n----- Round", len(results) + 1, "-----")
        trial()
        print(results[-1])
        print("wins =", results.count("You win"), " losses =", results.count("You lose"), " ties =", results.count("Tie"))
        if menu("Play again", "Quit") == 2:
            break


if __name__ == "__main__":
    main()
