# Blackjack homework
# sorry it is late, I did the classes on Sunday and the game tonight

import random
import time

class card:
    def __init__(self, suit, rank):
        """a card has a suit and a rank"""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """name of the card"""
        return f"[{self.rank} of {self.suit}]"

class deck:
    def __init__(self):
        """number cards 2 to 10 plus the picture cards and ace"""
        self.pack = []
        ranks = [str(n) for n in range(2, 10)] + ["J", "Q", "K", "A"]
        for rank in ranks:
            for suit in ["Spades", "Clubs", "Hearts", "Diamonds"]:
                self.pack.append(card(suit, rank))

    def shuffle(self):
        """shuffle the pack"""
        random.shuffle(self.pack)

    def draw(self):
        """get the next card"""
        next_card = self.pack.pop()
        return next_card

class hand:
    def __init__(self, owner = "Player"):
        """new hand with nothing in it"""
        self.owner = owner
        self.cards = list()

    def add(self, card):
        """pick up a card"""
        self.cards.append(card)

    def showFirst(self):
        print(self.owner, "turns up", self.cards[0].cardInfo())

    def cardList(self):
        text = ""
        for c in self.cards:
            text += c.cardInfo() + " "
        print(text)

    def showHand(self):
        print(f"{self.owner}'s cards")
        self.cardList()
        print(f"Count is {self.tally()}")

    def tally(self):
        """count the hand, doing the aces at the end"""
        count = 0
        aces = []
        for c in self.cards:
            if c.rank == "A":
                aces.append(c)
            elif c.rank in ("J", "Q", "K"):
                count += 10
            else:
                count += int(c.rank)
        count += len(aces)
        if aces and count + 10 < 22:
            count += 10
        return count

def play_hand():
    """one hand of blackjack"""
    cards = deck()
    cards.shuffle()
    house = hand("Dealer")
    me = hand()
    for n in (1, 2):
        house.add(cards.draw())
        me.add(cards.draw())
    house.showFirst()
    me.showHand()

    # my go
    while me.tally() < 21:
        answer = input("(d)raw a card or (s)tand? ").lower()
        if answer == "d":
            me.add(cards.draw())
            me.showHand()
        elif answer == "s":
            break
    if me.tally() > 21:
        print("Too many! Dealer wins")
        return "L"

    # dealers go
    while house.tally() < 17 and me.tally() != 21:
        print("Dealer draws...")
        time.sleep(0.2)
        house.add(cards.draw())
    house.showHand()

    if me.tally() > house.tally():
        print("You win this one")
        return "W"
    elif me.tally() < house.tally():
        print("Dealer wins this one")
        return "L"
    print("Push, nobody wins")
    return "D"

def keep_going():
    """ask about another hand"""
    answer = input("Another hand? y/n ")
    if answer == "y" or "Y":
        return True
    else:
        return False

def main():
    """runs the game"""
    record = ""
    playing = True
    while playing:
        record += play_hand()
        print("Won:", record.count("W"), "Lost:", record.count("L"), "Drawn:", record.count("D"))
        playing = keep_going()
    print("Goodnight")

if __name__ == "__main__":
    main()
