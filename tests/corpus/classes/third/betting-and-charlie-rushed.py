# BLACKJACK DELUXE v3 FINAL
# extra credit: betting + 5 card charlie
import random

class card:
    def __init__(self, suit, rank):
        self.suit = suit
        self.rank = rank
    def cardInfo(self):
        return f"{self.rank} of {self.suit}"
    def value(self):
        match self.rank:
            case "Ace":
                return 11
            case "Jack" | "Queen" | "King":
                return 10
            case _:
                return int(self.rank)

class deck:
    def __init__(self):
        self.cards = []
        for s in ("Spades", "Hearts", "Diamonds", "Clubs"):
            for r in ("Ace", "1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King"):
                self.cards.append(card(s, r))
    def shuffle(self):
        random.shuffle(self.cards)
    def draw(self):
        return self.cards.pop()

class hand:
    def __init__(self, owner="Player"):
        self.owner = owner
        self.cards = []
    def add(self, card):
        self.cards.append(card)
    def size(self):
        return len(self.cards)
    def showFirst(self):
        print(f"{self.owner} is showing {self.cards[0].cardInfo()}")
    def cardList(self):
        print(" + ".join(c.cardInfo() for c in self.cards))
    def showHand(self):
        print(f"[{self.owner}]")
        self.cardList()
        print(f"Count: {self.tally()}")
    def tally(self):
        n = sum(c.value() for c in self.cards)
        aces = len([c for c in self.cards if c.rank == "Ace"])
        while n > 21 and aces:
            n -= 10
            aces -= 1
        return n

def getBet(money):
    # asks for the bet
    bet = int(input(f"You have ${money}. Place your bet: $"))
    if bet > money:
        print("You're too broke for that")
        getBet(money)
    return bet

def playOut():
    # plays the hand
    d = deck()
    d.shuffle()
    p = hand()
    h = hand("Dealer")
    p.add(d.draw())
    h.add(d.draw())
    p.add(d.draw())
    h.add(d.draw())
    h.showFirst()
    p.showHand()
    if p.tally() == 21:
        print("BLACKJACK BABY")
        return "win"
    while input("Hit or stand? [h/s] ").lower().startswith("h"):
        p.add(d.draw())
        p.showHand()
        if p.size() == 5:
            print("FIVE CARD CHARLIE")
            return "win"
        if p.tally() > 21:
            print("BUST")
            return "lose"
    while h.tally() < 17:
        h.add(d.draw())
    h.showHand()
    if h.tally() > 21 or p.tally() > h.tally():
        return "win"
    elif p.tally() < h.tally():
        return "lose"
    return "push"

def main():
    money = 500
    wins = losses = pushes = 0
    betting = input("Play with betting? [y/n] ").lower() == "y"
    while money != 0:
        bet = getBet(money) if betting else 0
        money -= bet
        r = playOut()
        print(f"You {r}!")
        if r == "win":
            wins += 1
            money += bet * 2
        elif r == "lose":
            losses += 1
        else:
            pushes += 1
        print(f"{wins} wins, {losses} losses, {pushes} pushes")
        if input("Deal again? [y/n] ").lower() == "n":
            break
    print("GAME OVER")

if __name__ == "__main__":
    main()
