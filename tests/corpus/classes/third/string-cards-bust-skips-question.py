import random

class card:
    def __init__(self, suit, rank):
        self.suit = suit
        self.rank = rank
    def cardInfo(self):
        return self.rank + " of " + self.suit

class deck:
    def __init__(self):
        self.names = []
        for suit in ["Hearts", "Spades", "Clubs", "Diamonds"]:
            for rank in ["2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King", "Ace"]:
                self.names.append(card(suit, rank).cardInfo())
    def shuffle(self):
        mixed = self.names[:]
        random.shuffle(mixed)
        return mixed
    def draw(self):
        pick = random.choice(self.names)
        self.names.remove(pick)
        return pick

class hand:
    def __init__(self, owner="Player"):
        self.owner = owner
        self.names = []
    def add(self, card):
        self.names.append(card)
    def showFirst(self):
        print("Dealer's got the " + self.names[0])
    def cardList(self):
        print(", ".join(self.names))
    def showHand(self):
        print(self.owner + "'s got:")
        self.cardList()
        print("That's " + str(self.tally()))
    def tally(self):
        worth = 0
        aces = 0
        for n in self.names:
            word = n.split(" ")[0]
            if word == "Ace":
                worth += 11
                aces += 1
            elif word.isdigit():
                worth += int(word)
            else:
                worth += 10
        while worth > 21 and aces > 0:
            worth -= 10
        return worth

# testing
# t = deck()
# print(t.names)
print(card("Clubs", "Queen").cardInfo())

print("Howdy partner, welcome to the saloon")
wins = 0
losses = 0
draws = 0
while True:
    pack = deck()
    pack.shuffle()
    cowboy = hand()
    dealer = hand("Dealer")
    for n in range(2):
        cowboy.add(pack.draw())
        dealer.add(pack.draw())
    dealer.showFirst()
    cowboy.showHand()
    while cowboy.tally() < 21:
        say = input("Hit or stand, partner? ").lower()
        if say == "hit" or say == "h":
            cowboy.add(pack.draw())
            cowboy.showHand()
        elif say == "stand" or say == "s":
            break
        else:
            print("Come again?")
    if cowboy.tally() > 21:
        print("Ya busted! Dealer wins.")
        continue
    while dealer.tally() < 17:
        dealer.add(pack.draw())
    dealer.showHand()
    if dealer.tally() > 21 or cowboy.tally() > dealer.tally():
        print("Yeehaw, you win!")
        wins += 1
    elif cowboy.tally() == dealer.tally():
        print("It's a standoff (draw).")
        draws += 1
    else:
        print("Tough luck, dealer wins.")
        losses += 1
    print("Wins: " + str(wins) + " Losses: " + str(losses) + " Draws: " + str(draws))
    if input("Fancy another? (y/n) ").lower() != "y":
        print("Happy trails")
        break
