#Blackjack
#CIS evening section
#added the tie part on my phone at break so hopefully its ok

from random import shuffle

class card:
    #sets up the card
    def __init__(self, suit, rank):
        self.suit = suit
        self.rank = rank

    #gives the name of the card
    def cardInfo(self):
        return f"{self.rank}{self.suit}"

class deck:
    #makes all the cards
    def __init__(self):
        self.theDeck = []
        for s in "♠♥♦♣":
            for r in "A 2 3 4 5 6 7 8 9 10 J Q K".split():
                self.theDeck.append(card(s, r))

    #shuffles
    def shuffle(self):
        shuffle(self.theDeck)

    #gets top card
    def draw(self):
        return self.theDeck.pop(0)

class hand:
    #empty hand
    def __init__(self, owner="Player"):
        self.owner = owner
        self.theHand = []

    #adds card
    def add(self, card):
        self.theHand.append(card)

    #first card only
    def showFirst(self):
        print(self.owner + " shows " + self.theHand[0].cardInfo())

    #all the cards
    def cardList(self):
        line = ""
        for c in self.theHand:
            line += c.cardInfo() + "  "
        print(line)

    #everything
    def showHand(self):
        print(self.owner + "'s cards")
        self.cardList()
        print("Total: " + str(self.tally()))

    #adds up the hand, ace is 11 unless that would bust you
    def tally(self):
        total = 0
        for c in self.theHand:
            if c.rank == "A":
                if total + 11 > 21:
                    total += 1
                else:
                    total += 11
            elif c.rank in ("J", "Q", "K"):
                total += 10
            else:
                total += int(c.rank)
        return total

#figures out the winner and does the score
def results(you, cpu, wins, losses, ties):
    if you > 21:
        print("BUST. YOU LOSE")
        losses += 1
    elif cpu > 21:
        print("DEALER BUSTS. YOU WIN")
        wins += 1
    elif you = cpu:
        print("TIE GAME")
        ties += 1
    elif you > cpu:
        print("YOU WIN")
        wins += 1
    else:
        print("YOU LOSE")
        losses += 1
    print(f"Wins {wins} | Losses {losses} | Ties {ties}")

#the game
def main():
    wins = 0
    losses = 0
    ties = 0
    again = "Y"
    while again == "Y":
        cards = deck()
        cards.shuffle()
        you = hand()
        cpu = hand("Dealer")
        you.add(cards.draw())
        you.add(cards.draw())
        cpu.add(cards.draw())
        cpu.add(cards.draw())
        cpu.showFirst()
        you.showHand()
        blackjack = you.tally() == 21
        while you.tally() < 21:
            if input("HIT OR STAND (H/S)? ").upper() == "H":
                you.add(cards.draw())
                you.showHand()
            else:
                break
        if not blackjack and you.tally() <= 21:
            while cpu.tally() < 17:
                cpu.add(cards.draw())
        cpu.showHand()
        results(you.tally(), cpu.tally(), wins, losses, ties)
        again = input("PLAY AGAIN (Y/N)? ").upper()

main()
