# Blackjack
# Intro to Programming
import random

class card:
    def __init__(self, suit, rank):
        # saves the suit and rank
        self.suit = suit
        self.rank = rank
    def cardInfo(self):
        # gives back the card as words
        return self.rank + " of " + self.suit

class deck:
    def __init__(self):
        # creates the cards
        self.cards = []
        for suit in ["Diamonds", "Hearts", "Spades", "Clubs"]:
            for rank in ["Ace", "King", "Queen", "Jack", "10", "9", "8", "7", "6", "5", "4", "3", "2"]:
                self.cards.append(card(suit, rank))
    def shuffle(self):
        # shuffles
        random.shuffle(self.cards)
    def draw(self):
        # draws
        return self.cards.pop()

class hand:
    def __init__(self, owner="Player"):
        # empty hand
        self.owner = owner
        self.cards = []
    def add(self, card):
        # adds
        self.cards.append(card)
    def showFirst(self):
        # shows one
        print("First card: " + self.cards[0].cardInfo())
    def cardList(self):
        # shows all
        for c in self.cards:
            print(c.cardInfo())
    def showHand(self):
        # shows all with score
        print("--" + self.owner + "--")
        self.cardList()
        print("Score: " + str(self.tally()))
    def tally(self):
        # gets the score
        score = 0
        aces = 0
        for c in self.cards:
            if c.rank.isdigit():
                score += int(c.rank)
            elif c.rank == "Ace":
                score += 11
                aces += 1
            else:
                score += 10
        if score > 21 and aces > 0:
            score -= 10
        return score

def playHand():
    # one hand, True if you won
    gameDeck = deck()
    gameDeck.shuffle()
    player = hand()
    dealer = hand("Dealer")
    for i in range(2):
        player.add(gameDeck.draw())
        dealer.add(gameDeck.draw())
    print("--Dealer--")
    dealer.showFirst()
    player.showHand()
    while player.tally() < 21:
        option = input("Will you (h)it or (s)tand? ").lower()
        if option == "h":
            player.add(gameDeck.draw())
            player.showHand()
        elif option == "s"
            break
    if player.tally() > 21:
        print("Over 21!")
        return False
    while dealer.tally() < 17:
        dealer.add(gameDeck.draw())
    dealer.showHand()
    return dealer.tally() > 21 or player.tally() > dealer.tally()

def main():
    # the loop
    wins = 0
    losses = 0
    draws = 0
    while True:
        if playHand():
            print("You beat the dealer!")
            wins += 1
        else:
            print("The dealer beat you.")
            losses += 1
        print("Wins:", wins, "Losses:", losses, "Draws:", draws)
        if input("Again? (y/n) ").lower() == "n":
            break

if __name__ == "__main__":
    main()
