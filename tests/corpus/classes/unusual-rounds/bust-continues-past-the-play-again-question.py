import random

class card:
    def __init__(self, suit, rank):
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        return self.rank + " of " + self.suit


class deck:
    def __init__(self):
        self.pack = []
        for suit in ["Clubs", "Spades", "Hearts", "Diamonds"]:
            self.pack.append(card(suit, "Ace"))
            for i in range(2, 11):
                self.pack.append(card(suit, str(i)))
            self.pack.append(card(suit, "Jack"))
            self.pack.append(card(suit, "Queen"))
            self.pack.append(card(suit, "King"))

    def shuffle(self):
        random.shuffle(self.pack)

    def draw(self):
        return self.pack.pop(0)


class hand:
    def __init__(self, owner="Player"):
        self.owner = owner
        self.mine = []

    def add(self, card):
        self.mine.append(card)

    def showFirst(self):
        print(self.owner, "is showing", self.mine[0].cardInfo())

    def cardList(self):
        for c in self.mine:
            print(" ", c.cardInfo())

    def showHand(self):
        print(self.owner, "hand:")
        self.cardList()
        print("  Total =", self.tally())

    def tally(self):
        total = 0
        gotAce = False
        for c in self.mine:
            if c.rank.isdigit():
                total += int(c.rank)
            elif c.rank == "Ace":
                total += 1
                gotAce = True
            else:
                total += 10
        if gotAce and total < 12:
            total += 10
        return total


def printScore(wins, losses, draws):
    # prints the score
    print("Wins -", wins, "  Losses -", losses, "  Draws -", draws)


def main():
    # the game
    wins = 0
    losses = 0
    draws = 0
    while True:
        print("\nDealing new cards...")
        pack = deck()
        pack.shuffle()
        player = hand()
        dealer = hand("Dealer")
        player.add(pack.draw())
        dealer.add(pack.draw())
        player.add(pack.draw())
        dealer.add(pack.draw())
        dealer.showFirst()
        player.showHand()
        natural = player.tally() == 21

        while player.tally() < 21:
            choice = input("Hit or stand? h/s ").lower()
            if choice == "h":
                player.add(pack.draw())
                player.showHand()
            if choice == "s":
                break

        if player.tally() > 21:
            print("You busted! You lose.")
            losses += 1
            printScore(wins, losses, draws)
            continue  # skip the dealer's turn

        while dealer.tally() < 17 and not natural:
            dealer.add(pack.draw())
        dealer.showHand()
        if dealer.tally() > 21 or player.tally() > dealer.tally():
            print("You win!")
            wins += 1
        elif player.tally() == dealer.tally():
            print("Draw.")
            draws += 1
        else:
            print("You lose.")
            losses += 1
        printScore(wins, losses, draws)

        if input("Play again? y/n ").lower() == "n":
            break


main()
