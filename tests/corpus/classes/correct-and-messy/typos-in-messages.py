import random

class card:
    def __init__(self, suit, rank):
        """remeber the suite and rank"""
        self.suite = suit
        self.rank = rank

    def cardInfo(self):
        """retuns the name"""
        return str(self.rank) + " of " + self.suite

class deck:
    def __init__(self):
        """52 diffrent cards"""
        self.cards = []
        for n in [2, 3, 4, 5, 6, 7, 8, 9, 10, "Jack", "Queen", "King", "Ace"]:
            self.cards += [card("Hearts", n), card("Dimonds", n), card("Clubs", n), card("Spades", n)]

    def shuffle(self):
        """shufles"""
        random.shuffle(self.cards)

    def draw(self):
        """take of the top card"""
        return self.cards.pop(-1)

class hand:
    def __init__(self, owner="Player"):
        """emty hand"""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """recieve a card"""
        self.cards.append(card)

    def showFirst(self):
        """frist card"""
        print(self.owner + "s frist card is", self.cards[0].cardInfo())

    def cardList(self):
        """evry card"""
        for thing in self.cards:
            print("   ", thing.cardInfo())

    def showHand(self):
        """the hole hand"""
        print(self.owner + "s hand")
        self.cardList()
        print("totle:", self.tally())

    def tally(self):
        """calcualte the value"""
        totle = 0
        elevens = 0
        for thing in self.cards:
            if thing.rank == "Ace":
                totle += 11
                elevens += 1
            elif isinstance(thing.rank, str):
                totle += 10
            else:
                totle += thing.rank
            while totle > 21 and elevens > 0:
                totle -= 10
                elevens -= 1
        return totle

def playRound():
    """one round, retuns the resault"""
    print("Deeling...")
    pile = deck()
    pile.shuffle()
    you, deeler = hand(), hand("Dealer")
    for i in range(0, 2):
        you.add(pile.draw())
        deeler.add(pile.draw())
    deeler.showFirst()
    you.showHand()
    while you.tally() < 21:
        anser = input("Do you wnat to (h)it or (s)tand ").lower()
        if anser == "h":
            you.add(pile.draw())
            you.showHand()
        elif anser == "s":
            break
        else:
            print("Invaled choise")
    while you.tally() < 21 and deeler.tally() < 17:
        print("Deeler takes anouther card")
        deeler.add(pile.draw())
    deeler.showHand()
    if you.tally() > 21:
        print("Your busted, you loose")
        return 1
    if you.tally() == deeler.tally():
        print("Its a tie, no body wins")
        return 2
    if you.tally() < deeler.tally() <= 21:
        print("You loose, the deeler was closser")
        return 1
    print("Congradulations your the winer")
    return 0

scor = [0, 0, 0]
while True:
    scor[playRound()] += 1
    print("Wins:", scor[0], "Looses:", scor[1], "Drawes:", scor[2])
    if input("Play agian? (y/n) ").lower() == "n":
        print("Thanks for playng")
        break
