import random

class card:
    def __init__(self, suit, rank):
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        return str(self.rank) + " of " + str(self.suit)

class deck:
    def __init__(self):
        s = ["Hearts", "Spades", "Diamonds", "Clubs"]
        r = ["Ace", 2, 3, 4, 5, 6, 7, 8, 9, 10, "Jack", "Queen", "King"]
        self.all = []
        for i in range(4):
            for j in range(13):
                self.all.append(card(s[i], r[j]))

    def shuffle(self):
        random.shuffle(self.all)

    def draw(self):
        return self.all.pop()

class hand:
    def __init__(self, owner="Player"):
        self.owner = owner
        self.all = []

    def add(self, card):
        self.all.append(card)

    def showFirst(self):
        print(self.owner + " shows one card: " + self.all[0].cardInfo())

    def cardList(self):
        text = ""
        for c in self.all:
            text += c.cardInfo() + "  "
        print(text)

    def showHand(self):
        print(self.owner + " hand: ", end="")
        self.cardList()
        print(self.owner + " tally: " + str(self.tally()))

    def tally(self):
        num = 0
        big = 0
        for c in self.all:
            if c.rank == "Ace":
                num += 11
                big += 1
            elif c.rank in ["Jack", "Queen", "King"]:
                num += 10
            else:
                num += c.rank
        while big > 0 and num > 21:
            big -= 1
            num -= 10
        return num

def doRound():
    # every turn the player moves and then the dealer moves
    pile = deck()
    pile.shuffle()
    comp = hand("Dealer")
    user = hand()
    comp.add(pile.draw())
    comp.add(pile.draw())
    user.add(pile.draw())
    user.add(pile.draw())
    turn = 1
    move = ""
    while move != "s" and user.tally() < 21:
        print("Turn " + str(turn))
        comp.showFirst()
        user.showHand()
        move = input("[H]it [S]tand: ").lower()
        while move != "h" and move != "s":
            move = input("[H]it [S]tand: ").lower()
        if move == "h":
            user.add(pile.draw())
        if comp.tally() < 17:
            print("Dealer draws a card.")
            comp.add(pile.draw())
        turn += 1
    user.showHand()
    comp.showHand()
    return user.tally(), comp.tally()

def main():
    # keeps score
    w, l, d = 0, 0, 0
    more = "c"
    while more != "q":
        a, b = doRound()
        if a > 21:
            print("Bust, you lose")
            l += 1
        elif b > 21 or a > b:
            print("You win!")
            w += 1
        elif a == b:
            print("It's a draw")
            d += 1
        else:
            print("You lose")
            l += 1
        print("Wins:", w, "Losses:", l, "Draws:", d)
        more = input("[Q]uit or [C]ontinue: ").lower()

main()
