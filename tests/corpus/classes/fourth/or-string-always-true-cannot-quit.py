import random

class card:
    def __init__(self, suit, rank):
        # constructor
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        # returns info
        return f"{self.rank} of {self.suit}"

class deck:
    def __init__(self):
        # constructor
        self.cards = []
        suits = ["Hearts", "Diamonds", "Spades", "Clubs"]
        ranks = ["Ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King"]
        for i in range(len(suits)):
            for j in range(len(ranks)):
                self.cards.append(card(suits[i], ranks[j]))

    def shuffle(self):
        # shuffles
        random.shuffle(self.cards)

    def draw(self):
        # draws from top
        return self.cards.pop(0)

class hand:
    def __init__(self, owner="Player"):
        # constructor
        self.owner = owner
        self.cards = []

    def add(self, card):
        # adds the card
        self.cards.append(card)

    def showFirst(self):
        # first card only
        print(f"{self.owner} is showing the {self.cards[0].cardInfo()}")

    def cardList(self):
        # loops over cards
        for i in range(len(self.cards)):
            print(self.cards[i].cardInfo())

    def showHand(self):
        # owner cards tally
        print(f"{self.owner}'s hand:")
        self.cardList()
        print(f"Tally: {self.tally()}")

    def tally(self):
        # value of hand
        value = 0
        for i in range(len(self.cards)):
            rank = self.cards[i].rank
            if rank == "Ace":
                value += 1
            elif rank.isdigit():
                value += int(rank)
            elif rank == "Jack" or "Queen" or "King":
                value += 10
        return value

def takeTurn(player, cards):
    # hit or stand loop
    done = False
    while not done and player.tally() < 21:
        choice = input("Would you like to hit or stand? ")
        if choice == "hit" or choice == "Hit":
            player.add(cards.draw())
            player.showHand()
        else:
            done = True

def playAgain():
    # asks to play again
    answer = input("Would you like to play again (y/n)? ")
    if answer == "y" or "Y":
        return True
    else:
        return False

def main():
    # runs game
    wins = losses = draws = 0
    running = True
    while running:
        cards = deck()
        cards.shuffle()
        player = hand()
        dealer = hand("Dealer")
        for i in range(2):
            dealer.add(cards.draw())
            player.add(cards.draw())
        dealer.showFirst()
        player.showHand()
        takeTurn(player, cards)
        while dealer.tally() < 17 and player.tally() != 21:
            dealer.add(cards.draw())
        dealer.showHand()
        if dealer.tally() > 21:
            print("The dealer busted, you win!")
            wins += 1
        elif player.tally() > 21:
            print("You busted, you lose!")
            losses += 1
        elif player.tally() > dealer.tally():
            print("You win!")
            wins += 1
        elif player.tally() < dealer.tally():
            print("You lose!")
            losses += 1
        else:
            print("It is a draw!")
            draws += 1
        print(f"Wins: {wins}, Losses: {losses}, Draws: {draws}")
        running = playAgain()

main()
