# ~~~ CASINO BLACKJACK ~~~
import random

symbols = {"Hearts": "♥", "Diamonds": "♦", "Clubs": "♣", "Spades": "♠"}
faces = ["Ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King"]


class card:
    def __init__(self, suit, rank):
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        return self.rank + " of " + self.suit + symbols[self.suit]


class deck:
    def __init__(self):
        self.box = []
        for face in faces:
            for suit in symbols:
                self.box.insert(0, card(suit, face))

    def shuffle(self):
        random.shuffle(self.box)

    def draw(self):
        picked = self.box[-1]
        self.box.remove(picked)
        return picked


class hand:
    def __init__(self, owner="Player"):
        self.owner = owner
        self.holding = []

    def add(self, card):
        self.holding.append(card)

    def showFirst(self):
        print(self.holding[0].cardInfo())

    def cardList(self):
        print(*[one.cardInfo() for one in self.holding], sep=" + ")

    def showHand(self):
        print("~", self.owner, "~")
        self.cardList()
        print("Points:", self.tally())

    def tally(self):
        # position in the list tells you the points
        points = 0
        for one in self.holding:
            points += min(faces.index(one.rank) + 1, 10)
        if points < 12 and "Ace" in [one.rank for one in self.holding]:
            points += 10
        return points


def main():
    money = 50
    won = 0
    lost = 0
    print("Welcome to the casino!")
    gambling = input("Play with bets? (y/n) ").lower() == "y"
    while money > 0:
        bet = 0
        if gambling:
            print("Credits:", money)
            bet = int(input("How much do you bet? "))
            while bet > money:
                bet = int(input("You don't have that much! How much do you bet? "))
        cards = deck()
        cards.shuffle()
        guest = hand("Player")
        dealer = hand("Dealer")
        for n in range(2):
            dealer.add(cards.draw())
        for n in range(2):
            guest.add(cards.draw())
        # show the table
        dealer.showHand()
        guest.showHand()
        if guest.tally() == 21:
            bet = bet * 1.5 if dealer.tally() != 21 else bet
        else:
            while guest.tally() < 21:
                want = input("Hit (h) or stay (s)? ").lower()
                if want == "h":
                    guest.add(cards.draw())
                    guest.showHand()
                if want == "s":
                    break
            if guest.tally() < 22:
                while dealer.tally() < 17:
                    dealer.add(cards.draw())
                dealer.showHand()
        # you have to beat the dealer to get paid
        if guest.tally() < 22 and (dealer.tally() > 21 or guest.tally() > dealer.tally()):
            print("WINNER! You win!")
            won += 1
            money += bet
        else:
            print("Sorry, you lose.")
            lost += 1
            money -= bet
        print("Won:", won, " Lost:", lost)
        if money > 0 and input("Deal again? (y/n) ").lower() == "n":
            break
    print("Thanks for visiting!")


main()
