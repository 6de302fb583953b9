import random


class card:
    def __init__(self, suit, rank):
        # suit is a word and rank is a word or number
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        # for printing
        return f"{self.rank} of {self.suit}"

    def points(self):
        # aces are dealt with later
        if self.rank in "JQK":
            return 10
        if self.rank == "A":
            return 11
        return int(self.rank)


class deck:
    def __init__(self):
        # 4 x 13
        self.cards = []
        for suit in ["Clubs", "Spades", "Hearts", "Diamonds"]:
            for rank in "A 2 3 4 5 6 7 8 9 10 J Q K".split():
                self.cards.append(card(suit, rank))

    def shuffle(self):
        # uses the random module
        random.shuffle(self.cards)

    def draw(self):
        # pop removes and returns
        return self.cards.pop()


class player:
    def __init__(self, name="Player"):
        # a player has a name and cards
        self.name = name
        self.cards = []

    def takeCard(self, card):
        # gets a card
        self.cards.append(card)

    def showFirst(self):
        # for the house
        print(f"{self.name} shows {self.cards[0].cardInfo()}")

    def cardList(self):
        # one per line
        for each in self.cards:
            print("\t" + each.cardInfo())

    def showHand(self):
        # full display
        print(f"{self.name}'s cards")
        self.cardList()
        print(f"\tTally {self.tally()}")

    def tally(self):
        # take 10 off for each ace if too big
        total = sum(each.points() for each in self.cards)
        for each in self.cards:
            if total > 21 and each.rank == "A":
                total -= 10
        return total


def playRound(name):
    # returns True if you won and False if you didnt
    shoe = deck()
    shoe.shuffle()
    user = player(name)
    house = player("House")
    for n in range(2):
        user.takeCard(shoe.draw())
        house.takeCard(shoe.draw())
    house.showFirst()
    user.showHand()
    while user.tally() < 21 and int(input("1) Hit\n2) Stand\n> ")) == 1:
        user.takeCard(shoe.draw())
        user.showHand()
    if user.tally() > 21:
        return False
    while house.tally() < 17 and user.tally() != 21:
        house.takeCard(shoe.draw())
    house.showHand()
    return house.tally() > 21 or user.tally() > house.tally()


def main():
    # money and score
    name = input("Enter your name: ")
    money = 1000
    wins = 0
    losses = 0
    while money > 0:
        bet = int(input(f"You have ${money}. Place your bet: $"))
        if playRound(name):
            print("You won the hand!")
            money += bet
            wins += 1
        else:
            print("You lost the hand.")
            money -= bet
            losses += 1
        print(f"Wins: {wins}  Losses: {losses}")
        if int(input("1) Play again\n2) Cash out\n> ")) == 2:
            break
    print(f"You leave with ${money}")


main()
