import random

class card:
    """One playing card."""
    def __init__(self, suit, rank):
        self.suit = suit
        self.rank = rank
    def cardInfo(self):
        return self.rank, "of", self.suit

class deck:
    """A pack of playing cards."""
    def __init__(self):
        self.suits = ["Spades", "Clubs", "Hearts", "Diamonds"]
        self.ranks = ["Ace","2","3","4","5","6","7","8","9","10","Jack","Queen","King"]
    def shuffle(self):
        random.shuffle(self.suits)
        random.shuffle(self.ranks)
    def draw(self):
        return card(random.choice(self.suits), random.choice(self.ranks))

class hand:
    """The cards that the player or the dealer holds."""
    def __init__(self, owner="Player"):
        self.owner = owner
        self.cards = []
    def add(self, card):
        self.cards.append(card)
    def showFirst(self):
        print(self.cards[0])
    def cardList(self):
        print(self.cards)
    def showHand(self):
        print(self.owner, self.cards)
    def tally(self):
        return len(self.cards)

wins = 0
losses = 0
draws = 0
print("Welcome to my casino")
play = "c"
while play == "c":
    card1 = random.randint(1, 11)
    card2 = random.randint(1, 11)
    dealer1 = random.randint(1, 11)
    dealer2 = random.randint(1, 11)
    mytotal = card1 + card2
    dealertotal = dealer1 + dealer2
    print("Dealer shows one card:", dealer1)
    print("You got a", card1, "and a", card2)
    print("Your tally:", mytotal)
    move = input("[H]it [S]tand: ")
    while move == "h" or move == "H":
        card3 = random.randint(1, 11)
        mytotal = mytotal + card3
        print("You Draw:", card3)
        print("Your tally:", mytotal)
        if mytotal > 21:
            break
        move = input("[H]it [S]tand: ")
    while dealertotal < 16:
        print("Dealer draws a card.")
        dealertotal = dealertotal + random.randint(1, 11)
    print("Dealer tally:", dealertotal)
    if mytotal > 21:
        print("You bust")
        losses = losses + 1
    elif dealertotal > 21:
        print("Dealer bust you win")
        wins = wins + 1
    elif mytotal > dealertotal:
        print("You win")
        wins = wins + 1
    elif mytotal < dealertotal:
        print("You lose")
        losses = losses + 1
    else:
        print("It's a draw")
    print("Wins:", wins, "Losses:", losses, "Draws:", draws)
    play = input("Hit [Q]uit or [C]ontinue: ")
