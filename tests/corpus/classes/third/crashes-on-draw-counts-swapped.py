import random

class card:
    '''card'''
    def __init__(self, suit, rank):
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        return self.suit + " " + self.rank

class deck:
    '''deck'''
    def __init__(self):
        self.cards = []
        self.suits = ["Heart", "Diamond", "Club", "Spade"]
        self.ranks = ["Ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King"]
        x = 0
        while x < 4:
            y = 0
            while y < 13:
                self.cards.append(card(self.suits[x], self.ranks[y]))
                y += 1
            x += 1

    def shuffle(self):
        random.shuffle(self.cards)

    def draw(self):
        return self.cards.pop(0)

class hand:
    '''hand'''
    def __init__(self, owner="Player"):
        self.owner = owner
        self.cards = []

    def add(self, card):
        self.cards.append(card)

    def showFirst(self):
        print("Dealer first card is " + self.cards[0].cardInfo())

    def cardList(self):
        x = 0
        while x < len(self.cards):
            print(self.cards[x].cardInfo())
            x += 1

    def showHand(self):
        print(self.owner + " cards are")
        self.cardList()
        print(self.owner + " point is " + str(self.tally()))

    def tally(self):
        point = 0
        ace = 0
        for c in self.cards:
            if c.rank == "Ace":
                ace += 1
                point += 1
            elif c.rank == "Jack" or c.rank == "Queen" or c.rank == "King":
                point += 10
            else:
                point += int(c.rank)
        if ace == 1 and point <= 11:
            point += 10
        return point

def main():
    '''main'''
    win = 0
    lose = 0
    same = 0
    while True:
        d = deck()
        d.shuffle()
        player = hand()
        dealer = hand("Dealer")
        dealer.add(d.draw())
        dealer.add(d.draw())
        player.add(d.draw())
        player.add(d.draw())
        dealer.showFirst()
        player.showHand()
        while player.tally() < 21:
            a = input("Please choose hit(h) or stand(s): ")
            if a == "h" or a == "H":
                player.add(d.draw())
                player.showHand()
            elif a == "s" or a == "S":
                break
            else:
                print("Please choose again")
        if player.tally() > 21:
            print("You are bust, you lose")
            lose += 1
        else:
            while dealer.tally() < 17:
                dealer.add(d.draw())
            dealer.showHand()
            if dealer.tally() > 21:
                print("Dealer is bust, you win")
                lose += 1
            elif player.tally() > dealer.tally():
                print("You win")
                win += 1
            elif player.tally() < dealer.tally():
                print("You lose")
                lose += 1
            else:
                print("It is draw, both have " + player.tally())
                same += 1
        print("Win:", win, "Lose:", lose, "Draw:", same)
        a = input("Please choose continue(c) or quit(q): ")
        if a == "q" or a == "Q":
            break

if __name__ == "__main__":
    main()
