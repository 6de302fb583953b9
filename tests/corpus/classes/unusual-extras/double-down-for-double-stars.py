# Blackjack + DOUBLE DOWN
# I didnt want gambling so you play for stars. A round is worth 1 star,
# if you double its worth 2 but you only get one more card.

import random

wins = 0
losses = 0
draws = 0
stars = 0


class card:
    def __init__(self, suit, rank):
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        return str(self.rank) + " of " + self.suit

    def worth(self):
        if type(self.rank) == int:
            return self.rank
        if self.rank == "Ace":
            return 1
        return 10


class deck:
    def __init__(self):
        self.pile = []
        for r in list(range(2, 11)) + ["Jack", "Queen", "King", "Ace"]:
            self.pile.append(card("Spades", r))
            self.pile.append(card("Clubs", r))
            self.pile.append(card("Hearts", r))
            self.pile.append(card("Diamonds", r))

    def shuffle(self):
        self.pile = random.sample(self.pile, len(self.pile))

    def draw(self):
        return self.pile.pop()


class hand:
    def __init__(self, owner="Player"):
        self.owner = owner
        self.mycards = []

    def add(self, card):
        self.mycards.append(card)

    def showFirst(self):
        print("First card of " + self.owner + ": " + self.mycards[0].cardInfo())

    def cardList(self):
        for x in self.mycards:
            print("[" + x.cardInfo() + "]", end=" ")
        print()

    def showHand(self):
        print(self.owner + "'s cards:", end=" ")
        self.cardList()
        print("Tally:", self.tally())

    def tally(self):
        nums = [x.worth() for x in self.mycards]
        if 1 in nums and sum(nums) < 12:
            return sum(nums) + 10
        return sum(nums)


# returns how many stars the round is for
def myTurn(d, p):
    while p.tally() < 21:
        canDouble = len(p.mycards) == 2
        if canDouble:
            ans = input("[H]it, [S]tand or [D]ouble down: ").upper()
        else:
            ans = input("[H]it or [S]tand: ").upper()
        if ans == "H":
            p.add(d.draw())
            p.showHand()
        elif ans == "S":
            return 1
        elif ans == "D" and canDouble:
            print("Doubled! One card only.")
            p.add(d.draw())
            p.showHand()
            return 2
        else:
            print("You can't do that.")
    return 1


# updates the score and the stars
def record(change):
    global wins, losses, draws, stars
    stars += change
    if change > 0:
        print("You win! +" + "*" * change)
        wins += 1
    elif change < 0:
        print("You lose. -" + "*" * -change)
        losses += 1
    else:
        print("Push.")
        draws += 1
    print("Wins:", wins, " Losses:", losses, " Draws:", draws, " Stars:", stars)


# one round, then calls itself for the next one
def game():
    d = deck()
    d.shuffle()
    p = hand()
    dl = hand("Dealer")
    for i in range(2):
        p.add(d.draw())
        dl.add(d.draw())
    dl.showFirst()
    p.showHand()
    if p.tally() == 21 and dl.tally() == 21:
        dl.showHand()
        record(0)
    else:
        stake = myTurn(d, p)
        if p.tally() > 21:
            print("Bust!")
            record(-stake)
        elif p.tally() == 21:
            record(stake)
        else:
            while dl.tally() <= 16:
                dl.add(d.draw())
            dl.showHand()
            if dl.tally() > 21 or dl.tally() < p.tally():
                record(stake)
            elif dl.tally() > p.tally():
                record(-stake)
            else:
                record(0)
    if input("Play again? (Y/N) ").upper() != "N":
        print()
        game()


if __name__ == "__main__":
    game()
