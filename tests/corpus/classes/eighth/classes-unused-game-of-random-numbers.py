import random

# ---------- PART 1 CLASSES ----------

class card:
    def __init__(self, suit, rank):
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        print(self.rank, "of", self.suit)

class deck:
    def __init__(self):
        self.cards = []
        for s in ["Spades", "Clubs", "Hearts", "Diamonds"]:
            for r in [2, 3, 4, 5, 6, 7, 8, 9, 10, "J", "Q", "K", "A"]:
                self.cards.append(card(s, r))

    def shuffle(self):
        random.shuffle(self.cards)

    def draw(self):
        return self.cards.pop()

class hand:
    def __init__(self, owner="Player"):
        self.owner = owner
        self.cards = []

    def add(self, card):
        self.cards.append(card)

    def showFirst(self):
        self.cards[0].cardInfo()

    def cardList(self):
        for c in self.cards:
            c.cardInfo()

    def showHand(self):
        print(self.owner)
        self.cardList()
        print(self.tally())

    def tally(self):
        worth = {"J": 10, "Q": 10, "K": 10, "A": 11}
        return sum([worth.get(c.rank, c.rank) for c in self.cards])

# ---------- PART 2 GAME ----------

def newcard():
    # there are four kinds of ten
    return random.choice([2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10, 11])

def fixace(nums):
    # change 11 to 1
    if sum(nums) > 21 and 11 in nums:
        nums.remove(11)
        nums.append(1)

def blackjack():
    # plays a game
    user = [newcard(), newcard()]
    computer = [newcard(), newcard()]
    fixace(user)
    fixace(computer)
    over = False
    while not over:
        print(f"   Your cards: {user}, current score: {sum(user)}")
        print(f"   Dealer's first card: {computer[0]}")
        if sum(user) >= 21:
            over = True
        elif input("Type 'y' to get another card, type 'n' to pass: ") == "y":
            user.append(newcard())
            fixace(user)
        else:
            over = True
    while sum(computer) < 17:
        computer.append(newcard())
        fixace(computer)
    print(f"   Dealer's final hand: {computer}, final score: {sum(computer)}")
    if sum(user) > 21:
        return "You went over. You lose"
    if sum(user) == sum(computer):
        return "Draw"
    if sum(computer) > 21 or sum(user) > sum(computer):
        return "You win"
    return "You lose"

w = l = d = 0
while input("Do you want to play a game of Blackjack? Type 'y' or 'n': ") == "y":
    message = blackjack()
    print(message)
    if "win" in message:
        w += 1
    elif "lose" in message:
        l += 1
    else:
        d += 1
    print(f"Wins: {w}, Losses: {l}, Draws: {d}")
