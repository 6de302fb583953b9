import random

class Card():
    def __init__(self, suit, rank):
        self.suit = suit
        self.rank = rank
        self.value = 0
        if rank == "Ace": self.value = 11
        elif rank == "King": self.value = 10
        elif rank == "Queen": self.value = 10
        elif rank == "Jack": self.value = 10
        else: self.value = int(rank)

    def cardInfo(self):
        return f"{self.rank} of {self.suit}"

class Deck():
    def __init__(self):
        self.cards = []
        for suit in ["Spades", "Clubs", "Diamonds", "Hearts"]:
            for rank in ["2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King", "Ace"]:
                self.cards += [Card(suit, rank)]

    def shuffle(self):
        random.shuffle(self.cards)

    def draw(self):
        return self.cards.pop()

class Hand():
    def __init__(self, owner="Player"):
        self.owner = owner
        self.cards = []

    def add(self, card):
        self.cards += [card]

    def showFirst(self):
        print(f"{self.owner} up card: {self.cards[0].cardInfo()}")

    def cardList(self):
        for card in self.cards: print(f"| {card.cardInfo()} |")

    def showHand(self):
        print(f"{self.owner}:")
        self.cardList()
        print(f"Value: {self.tally()}")

    def tally(self):
        value = sum(card.value for card in self.cards)
        for card in self.cards:
            if value > 21 and card.rank == "Ace": value -= 10
        return value

class Game():
    def __init__(self):
        self.money = 500
        self.bet = 0
        self.wins = 0
        self.losses = 0
        self.draws = 0
        self.betting = False
        self.roundOver = False

    def getBet(self):
        # isdigit stops the ValueError
        print(f"You have ${self.money}")
        text = input("Place your bet: ")
        while not text.isdigit():
            text = input("Numbers only. Place your bet: ")
        self.bet = int(text)

    def newRound(self):
        # reset everything
        self.roundOver = False
        self.deck = Deck()
        self.deck.shuffle()
        self.player = Hand()
        self.dealer = Hand("Dealer")
        for hand in [self.player, self.dealer, self.player, self.dealer]:
            hand.add(self.deck.draw())
        self.table()

    def table(self):
        # prints the table
        print("=" * 30)
        self.dealer.showFirst()
        print(f"Dealer value: {self.dealer.tally()}")
        self.player.showHand()

    def win(self):
        if self.roundOver: return   # was paying twice
        print("Winner winner! You win!")
        self.wins += 1
        self.money += self.bet
        self.roundOver = True

    def lose(self):
        if self.roundOver: return
        print("Sorry, you lose.")
        self.losses += 1
        self.money -= self.bet
        self.roundOver = True

    def tie(self):
        if self.roundOver: return
        print("It's a push.")
        self.draws += 1
        self.roundOver = True

    def play(self):
        self.newRound()
        if self.player.tally() == 21:
            if self.dealer.tally() == 21: self.tie()
            self.win()
        while not self.roundOver:
            action = input("Hit or Stand? ").lower()
            if action in ["hit", "h"]:
                self.player.add(self.deck.draw())
                self.table()
                if self.player.tally() > 21: self.lose()
                if self.player.tally() == 21: self.win()
            elif action in ["stand", "s"]:
                # dealer keeps going while he is losing
                while self.dealer.tally() < 17 or self.dealer.tally() < self.player.tally():
                    self.dealer.add(self.deck.draw())
                self.dealer.showHand()
                if self.dealer.tally() > 21: self.win()
                if self.player.tally() > self.dealer.tally(): self.win()
                else: self.lose()
                if self.player.tally() == self.dealer.tally(): self.tie()
            else:
                print("Huh?")
        print(f"Wins: {self.wins}  Losses: {self.losses}  Draws: {self.draws}")

if __name__ == "__main__":
    game = Game()
    if input("Do you want to play with betting? (y/n) ").lower() == "y":
        game.betting = True
    while True:
        if game.betting: game.getBet()
        game.play()
        if game.money == 0:
            print("You are broke!")
            break
        if input("Deal again? (y/n) ").lower() == "n": break
