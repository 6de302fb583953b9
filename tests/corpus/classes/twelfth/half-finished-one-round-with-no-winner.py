# blackjack
# STATUS: dealing and hitting work. dealer + winner + score not done
import random as rd

class card:
    def __init__(self, suit, rank):
        self.suit, self.rank = suit, rank

    def cardInfo(self):
        # e.g. K-Hearts
        return self.rank + "-" + self.suit

class deck:
    def __init__(self):
        # numbers first then the letter cards
        labels = [str(n) for n in range(2, 10)] + ["J", "Q", "K", "A"]
        self.cards = []
        for label in labels:
            self.cards.append(card("Hearts", label))
            self.cards.append(card("Diamonds", label))
            self.cards.append(card("Clubs", label))
            self.cards.append(card("Spades", label))

    def shuffle(self):
        rd.shuffle(self.cards)

    def draw(self):
        return self.cards.pop(-1)

class hand:
    def __init__(self, owner="Player"):
        self.owner = owner
        self.cards = list()

    def add(self, card):
        self.cards.append(card)

    def showFirst(self):
        print(self.owner, "first card:", self.cards[0].cardInfo())

    def cardList(self):
        text = ""
        for c in self.cards:
            text += c.cardInfo() + "  "
        print(text)

    def showHand(self):
        print(self.owner, "cards:")
        self.cardList()
        print("tally:", self.tally())

    def tally(self):
        # aces high, then take 10 off for each one if needed
        pts = 0
        soft = 0
        for c in self.cards:
            if c.rank == "A":
                pts += 11
                soft += 1
            elif c.rank in "JQK":
                pts += 10
            else:
                pts += int(c.rank)
        while pts > 21 and soft > 0:
            pts -= 10
            soft -= 1
        return pts

def dealer_plays(dealer, pile):
    # TODO
    pass

def who_won(you, dealer):
    # if you.tally() > dealer
    pass

def main():
    pile = deck()
    pile.shuffle()
    you = hand("Player")
    dealer = hand("Dealer")
    for h in [dealer, dealer, you, you]:
        h.add(pile.draw())
    dealer.showFirst()
    you.showHand()
    move = ""
    while move != "s":
        move = input("h to hit, s to stand: ").lower()
        if move == "h":
            you.add(pile.draw())
            you.showHand()
            if you.tally() > 21:
                print("Bust! You lose.")
                return
    dealer_plays(dealer, pile)
    dealer.showHand()
    who_won(you, dealer)

if __name__ == "__main__":
    main()
