import random

wins = 0
losses = 0
draws = 0

class card:
    # one card
    def __init__(self, suit, rank):
        self.suit = suit
        self.rank = rank
        self.value = 10
        if rank == "A":
            self.value = 11
        if rank.isnumeric():
            self.value = int(rank)

    def cardInfo(self):
        return self.rank + " of " + self.suit

class deck:
    # all the cards
    cards = []
    def __init__(self):
        for suit in ["Hearts", "Spades", "Diamonds", "Clubs"]:
            for rank in ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]:
                self.cards.append(card(suit, rank))

    def shuffle(self):
        random.shuffle(self.cards)

    def draw(self):
        return self.cards.pop()

class hand:
    # somebodys cards
    def __init__(self, owner="Player"):
        self.owner = owner
        self.cards = []

    def add(self, card):
        self.cards.append(card)

    def showFirst(self):
        print(self.owner, "first card:", self.cards[0].cardInfo())

    def cardList(self):
        for n in range(0, len(self.cards)):
            print(self.cards[n].cardInfo())

    def showHand(self):
        print(self.owner, "cards:")
        self.cardList()

    def tally(self):
        sum = 0
        elevens = 0
        for n in range(0, len(self.cards)):
            sum = sum + self.cards[n].value
            if self.cards[n].value == 11:
                elevens = elevens + 1
            if sum > 21 and elevens > 0:
                sum = sum - 10
                elevens = elevens - 1
            if sum > 21 and elevens > 0:
                sum = sum - 10
                elevens = elevens - 1
        return sum


# moved this into a function for the style points
def who_won(player_total, dealer_total):
    if player_total > 21:
        losses = losses + 1
        print("You are bust so you lose.")
    elif dealer_total > 21:
        wins = wins + 1
        print("Dealer is bust so you win.")
    elif player_total > dealer_total:
        wins = wins + 1
        print("You are higher so you win.")
    elif player_total < dealer_total:
        losses = losses + 1
        print("Dealer is higher so you lose.")
    else:
        draws = draws + 1
        print("Same total so it is a draw.")


stop = "no"
while stop == "no":
    new_deck = deck()
    new_deck.shuffle()
    player_hand = hand("Player")
    dealer_hand = hand("Dealer")
    dealer_hand.add(new_deck.draw())
    dealer_hand.add(new_deck.draw())
    player_hand.add(new_deck.draw())
    player_hand.add(new_deck.draw())
    dealer_hand.showFirst()
    player_hand.showHand()
    print("Your total:", player_hand.tally())

    stood = "no"
    while stood == "no" and player_hand.tally() < 21:
        user_input = input("Press h to hit, s to stand: ").lower()
        if user_input == "h":
            player_hand.add(new_deck.draw())
            player_hand.showHand()
            print("Your total:", player_hand.tally())
        if user_input == "s":
            stood = "yes"

    while stood == "yes" and dealer_hand.tally() < 17:
        dealer_hand.add(new_deck.draw())
    dealer_hand.showHand()
    print("Dealer total:", dealer_hand.tally())

    who_won(player_hand.tally(), dealer_hand.tally())
    print("Wins:", wins, "Losses:", losses, "Draws:", draws)
    user_input = input("Press c to continue, q to quit: ").lower()
    if user_input == "q":
        stop = "yes"
