import random

print("Welcome to my Blackjack table!")
print("Get as close to 21 as you can without going over.")


class card:
    def __init__(self, suit, rank):
        # Every card has a suit, a rank and a value
        self.suit = suit
        self.rank = rank
        self.value = {"Jack": 10, "Queen": 10, "King": 10, "Ace": 11}.get(rank, rank)

    def cardInfo(self):
        # Puts the rank and suit together
        return str(self.rank) + " of " + self.suit


class deck:
    def __init__(self):
        # Nested loop makes 52 cards
        self.cardsLeft = []
        for suit in ["Hearts", "Diamonds", "Clubs", "Spades"]:
            for rank in [2, 3, 4, 5, 6, 7, 8, 9, 10, "Jack", "Queen", "King", "Ace"]:
                self.cardsLeft.append(card(suit, rank))

    def shuffle(self):
        # Random order
        random.shuffle(self.cardsLeft)

    def draw(self):
        # Takes the first card out
        drawn = self.cardsLeft[0]
        self.cardsLeft.remove(drawn)
        return drawn


class hand:
    def __init__(self, owner="Player"):
        # Starts with an empty list
        self.owner = owner
        self.cardsHeld = []

    def add(self, card):
        # Puts the card in the list
        self.cardsHeld.append(card)

    def showFirst(self):
        # Only the first card is face up
        print("The dealer's first card is the " + self.cardsHeld[0].cardInfo())

    def cardList(self):
        # Goes through the list
        for held in self.cardsHeld:
            print(held.cardInfo())

    def showHand(self):
        # Shows the whole hand
        print("Cards:")
        self.cardList()
        print("Total: " + str(self.tally()))

    def tally(self):
        # Adds all the values
        total = 0
        for held in self.cardsHeld:
            total = total + held.value
        return total


def givePlayer(player, gameDeck):
    # The player gets to pick what an ace is worth
    newCard = gameDeck.draw()
    print("You got the " + newCard.cardInfo())
    if newCard.rank == "Ace":
        if input("Do you want your Ace to be 1 or 11? ") == "1":
            newCard.value = 1
    player.add(newCard)


def playRound():
    # Plays one round and returns the message
    gameDeck = deck()
    gameDeck.shuffle()
    player = hand()
    dealer = hand("Dealer")
    dealer.add(gameDeck.draw())
    dealer.add(gameDeck.draw())
    dealer.showFirst()
    givePlayer(player, gameDeck)
    givePlayer(player, gameDeck)
    player.showHand()
    while player.tally() < 21 and input("Hit or Stand? (H/S) ").upper() == "H":
        givePlayer(player, gameDeck)
        player.showHand()
        # Like the sample, the dealer goes after you do
        if dealer.tally() < 17 and player.tally() < 21:
            print("Dealer draws a card.")
            dealer.add(gameDeck.draw())
    print("The dealer turns over his cards.")
    dealer.showHand()
    if player.tally() > 21:
        return "You lose."
    elif dealer.tally() > 21 or player.tally() > dealer.tally():
        return "You win."
    elif player.tally() == dealer.tally():
        return "You draw."
    return "You lose."


messages = []
while True:
    messages.append(playRound())
    print(messages[-1])
    print("Wins:", messages.count("You win."))
    print("Losses:", messages.count("You lose."))
    print("Draws:", messages.count("You draw."))
    if input("Continue or Quit? (C/Q) ").upper() == "Q":
        break
