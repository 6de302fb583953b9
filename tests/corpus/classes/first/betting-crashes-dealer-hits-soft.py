# BLACKJACK DELUXE
# extra credit: betting + five card charlie

import random, os

class card:
    def __init__(self, suit, rank):
        """one card"""
        self.suit, self.rank = suit, rank

    def cardInfo(self):
        """text for the card"""
        return f"|{self.rank}{self.suit}|"

class deck:
    def __init__(self):
        """52 cards"""
        self.shoe = [card(s, r) for r in "A K Q J 10 9 8 7 6 5 4 3 2".split() for s in "♥♠♦♣"]

    def shuffle(self):
        """shuffle em"""
        self.shoe.sort(key=lambda c: random.random())

    def draw(self):
        """top card"""
        return self.shoe.pop()

class hand:
    def __init__(self, owner="Player"):
        """empty hand"""
        self.owner = owner
        self.cards = []
        self.soft = False

    def add(self, card):
        """new card"""
        self.cards.append(card)

    def size(self):
        """for charlie"""
        return len(self.cards)

    def showFirst(self):
        """dealer peek"""
        print(f"{self.owner}: {self.cards[0].cardInfo()} |##|")

    def cardList(self):
        """all the cards"""
        print(*[c.cardInfo() for c in self.cards], end=" ")

    def showHand(self):
        """whole thing"""
        print(f"{self.owner}:", end=" ")
        self.cardList()
        print(f"= {self.tally()}")

    def tally(self):
        """points"""
        pts = 0
        big = 0
        for c in self.cards:
            if c.rank == "A":
                big += 1
            pts += {"A": 11, "K": 10, "Q": 10, "J": 10}.get(c.rank) or int(c.rank)
        while big and pts > 21:
            big -= 1
            pts -= 10
        self.soft = big > 0
        return pts

def getBet(credits):
    """get the bet"""
    bet = int(input(f"💰 You have {credits} credits. Place your bet: "))
    while bet > credits:
        bet = int(input("You cant afford that! Place your bet: "))
    return bet

def playHand():
    """returns how much the bet gets multiplied by"""
    shoe = deck()
    shoe.shuffle()
    me, boss = hand("You"), hand("Dealer")
    for h in (me, boss) * 2:
        h.add(shoe.draw())
    boss.showFirst()
    me.showHand()
    if me.tally() == 21:
        print("🎉 BLACKJACK! You win!")
        return 1.5
    while input("[h]it or [s]tand 👉 ").lower() == "h":
        me.add(shoe.draw())
        me.showHand()
        if me.tally() > 21:
            print("💥 Busted, you lose")
            return -1
        if me.size() == 5:
            print("🎉 Five card Charlie! You win!")
            return 1
    while boss.tally() < 17 or (boss.tally() == 17 and boss.soft):
        boss.add(shoe.draw())
    boss.showHand()
    if boss.tally() > 21 or me.tally() > boss.tally():
        print("🎉 You win!")
        return 1
    if me.tally() == boss.tally():
        print("🤝 Push")
        return 0
    print("😭 You lose")
    return -1

def main():
    """casino"""
    #os.system("cls")
    print("$$$ BLACKJACK DELUXE $$$")
    betting = input("Play with betting? (y/n) ").lower() == "y"
    credits = 100
    log = []
    while credits > 0:
        bet = getBet(credits) if betting else 0
        log.append(playHand())
        credits += bet * log[-1]
        print(f"Wins {log.count(1)} • Losses {log.count(-1)} • Pushes {log.count(0)}")
        if input("One more? (y/n) ").lower() != "y":
            break
    print("Thanks for visiting the casino")

if __name__ == "__main__":
    main()
