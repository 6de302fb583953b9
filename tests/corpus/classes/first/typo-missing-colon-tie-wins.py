import random

#card class
class card:
    def __init__(self, suit, rank):
        self.suit = suit
        self.rank = rank
    def cardInfo(self):
        return self.rank + " of " + self.suit

#deck class
class deck:
    def __init__(self):
        s = ["Hearts♥", "Spades♠", "Clubs♣", "Diamonds♦"]
        r = ["2","3","4","5","6","7","8","9","10","Jack","Queen","King","Ace"]
        self.cardDeck = [card(x, y) for x in s for y in r]
    def shuffle(self):
        random.shuffle(self.cardDeck)
    def draw(self):
        return self.cardDeck.pop()

#hand class
class hand:
    def __init__(self, owner="Player"):
        self.owner = owner
        self.inHand = []
    def add(self, card):
        self.inHand.append(card)
    def showFirst(self):
        print(self.inHand[0].cardInfo())
    def cardList(self):
        for k in self.inHand:
            print(k.cardInfo())
    def showHand(self):
        print(self.owner + "s cards")
        self.cardList()
        print("Score: " + str(self.tally()))
    def tally(self):
        score = 0
        hasAce = False
        for k in self.inHand:
            if k.rank == "Ace":
                score += 11
                hasAce = True
            elif len(k.rank) > 2:
                score += 10
            else:
                score += int(k.rank)
        if hasAce and score > 21:
            score -= 10
        return score

#plays the game
def game():
    gameDeck = deck()
    gameDeck.shuffle()
    p1 = hand()
    dlr = hand("Dealer")
    p1.add(gameDeck.draw())
    dlr.add(gameDeck.draw())
    p1.add(gameDeck.draw())
    dlr.add(gameDeck.draw())
    print("Dealers first card:")
    dlr.showFirst()
    p1.showHand()
    while p1.tally() < 21:
        choice = input("Enter H to hit or S to stand: ").upper()
        if choice == "H":
            p1.add(gameDeck.draw())
            p1.showHand()
        elif choice == "S"
            break
    if p1.tally() > 21:
        print("You busted, dealer wins")
        return False
    while dlr.tally() < 17:
        dlr.add(gameDeck.draw())
    dlr.showHand()
    if dlr.tally() > 21 or p1.tally() >= dlr.tally():
        print("Player wins")
        return True
    print("Dealer wins")
    return False

#main
def main():
    won = 0
    lost = 0
    go = "Y"
    while go == "Y":
        if game():
            won += 1
        else:
            lost += 1
        print("Wins:", won, "Losses:", lost)
        go = input("Keep playing? Y/N: ").upper()

if __name__ == "__main__":
    main()
