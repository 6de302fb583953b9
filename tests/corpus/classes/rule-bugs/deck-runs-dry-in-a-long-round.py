import random

SUITS = ["hearts", "clubs", "spades", "diamonds"]
RANKS = ["Ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King"]


class card:
    # Store the suit and the rank
    def __init__(self, suit, rank):
        self.suit = suit
        self.rank = rank

    # Give the card's name as text
    def cardInfo(self):
        return str(self.rank) + " of " + str(self.suit)


class deck:
    # Build one card for each suit and rank
    def __init__(self):
        self.cards = []
        for suit in SUITS:
            for rank in RANKS:
                self.cards.append(card(suit, rank))

    # Mix up the cards
    def shuffle(self):
        self.cards = random.sample(self.cards, len(self.cards))

    # Take a card off the deck
    def draw(self):
        return self.cards.pop(0)


class hand:
    # Make an empty hand for its owner
    def __init__(self, owner="Player"):
        self.owner = owner
        self.cards = []

    # Put a card in the hand
    def add(self, card):
        self.cards.append(card)

    # Show only the first card
    def showFirst(self):
        print(self.cards[0].cardInfo())

    # Show all of the cards
    def cardList(self):
        for item in self.cards:
            print("[" + item.cardInfo() + "]", end=" ")
        print()

    # Show the owner, cards and total
    def showHand(self):
        print(self.owner + "'s hand:")
        self.cardList()
        print(f"Tally: {self.tally()}")

    # Add up the hand
    def tally(self):
        values = []
        for item in self.cards:
            if item.rank == "Ace":
                values.append(11)
            else:
                values.append(10 if item.rank in ["Jack", "Queen", "King"] else int(item.rank))
        while sum(values) > 21 and 11 in values:
            values[values.index(11)] = 1
        return sum(values)


CARDS_PER_ROUND = 6
won = 0
lost = 0
tied = 0
game_deck = deck()
game_deck.shuffle()


# gets a new deck if this one is running low
def check_deck():
    global game_deck
    if len(game_deck.cards) < CARDS_PER_ROUND:
        print("(shuffling a new deck)")
        game_deck = deck()
        game_deck.shuffle()


# moves one card from the deck to a hand
def give(to_hand):
    to_hand.add(game_deck.draw())


# says who won and adds it to the score
def end_round(difference):
    global won, lost, tied
    if difference > 0:
        print("You won this round!")
        won += 1
    elif difference < 0:
        print("You lost this round.")
        lost += 1
    else:
        print("This round is a tie.")
        tied += 1
    print("Won", won, "Lost", lost, "Tied", tied)


# one round of blackjack
def play_round():
    player = hand()
    dealer = hand("Dealer")
    give(player)
    give(dealer)
    give(player)
    give(dealer)
    print("Dealer's first card is")
    dealer.showFirst()
    player.showHand()
    if player.tally() == 21:
        dealer.showHand()
        return 21 - dealer.tally()
    while True:
        move = input("h to hit or s to stand: ").lower()
        if move == "s":
            break
        if move == "h":
            give(player)
            player.showHand()
            if player.tally() == 21:
                return 1
            if player.tally() > 21:
                return -1
    while dealer.tally() < 17:
        give(dealer)
    dealer.showHand()
    if dealer.tally() > 21:
        return 1
    return player.tally() - dealer.tally()


while True:
    check_deck()
    end_round(play_round())
    if input("Continue? y/n: ").lower() == "n":
        break
