import random

class card:
    def __init__(self, rank, suit, points):
        # a card has its points too so its easier
        self.rank = rank
        self.suit = suit
        self.points = points

    def cardInfo(self):
        return self.rank + " of " + self.suit


class deck:
    def __init__(self):
        self.cardsLeft = []
        for suit in ["Hearts", "Diamonds", "Spades", "Clubs"]:
            for x in range(2, 10):
                self.cardsLeft.append(card(str(x), suit, x))
            self.cardsLeft.append(card("Jack", suit, 10))
            self.cardsLeft.append(card("Queen", suit, 10))
            self.cardsLeft.append(card("King", suit, 10))
            self.cardsLeft.append(card("Ace", suit, 11))

    def shuffle(self, times):
        # real dealers shuffle 7 times
        for x in range(times):
            random.shuffle(self.cardsLeft)

    def draw(self):
        return self.cardsLeft.pop()


class hand:
    def __init__(self, owner):
        self.owner = owner
        self.myCards = []

    def add(self, theDeck, howMany):
        for x in range(howMany):
            self.myCards.append(theDeck.draw())

    def showHand(self, hide):
        print("~~", self.owner, "~~")
        if hide == True:
            print(self.myCards[0].cardInfo())
            print("(face down)")
        else:
            for c in self.myCards:
                print(c.cardInfo())
        print("adds up to", self.tally())

    def tally(self):
        t = 0
        for c in self.myCards:
            t += c.points
        for c in self.myCards:
            if t > 21 and c.points == 11:
                t -= 10
        return t


def main():
    name = input("Whats your name? ")
    wins = 0
    loses = 0
    ties = 0
    done = False
    while done == False:
        d = deck()
        d.shuffle(7)
        user = hand(name)
        cpu = hand("Dealer")
        user.add(d, 2)
        cpu.add(d, 2)
        cpu.showHand(True)
        user.showHand(False)
        while user.tally() < 21:
            a = input("Type hit or stand: ")
            if a == "hit":
                user.add(d, 1)
                user.showHand(False)
            elif a == "stand":
                break
            else:
                print("huh?")
        while cpu.tally() < 17:
            cpu.add(d, 1)
        cpu.showHand(False)
        if cpu.tally() > 21:
            print("Dealer busts,", name, "wins!")
            wins += 1
        elif user.tally() > 21:
            print(name, "busts, dealer wins")
            loses += 1
        elif user.tally() > cpu.tally():
            print(name, "wins!")
            wins += 1
        elif user.tally() < cpu.tally():
            print("Dealer wins")
            loses += 1
        else:
            print("Its a tie")
            ties += 1
        print("Wins:", wins, "Loses:", loses, "Ties:", ties)
        if input("Are you done? yes/no: ") == "yes":
            done = True

main()
