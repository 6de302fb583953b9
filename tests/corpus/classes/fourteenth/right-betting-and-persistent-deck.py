# Lab: Blackjack
# Stretch goals done: betting, persistent deck, five-card Charlie

import random

STARTING_CREDITS = 100
POINTS = {"Two": 2, "Three": 3, "Four": 4, "Five": 5, "Six": 6, "Seven": 7, "Eight": 8,
          "Nine": 9, "Ten": 10, "Jack": 10, "Queen": 10, "King": 10, "Ace": 1}


class card:
    def __init__(self, suit, rank):
        # Saves the two things a card has
        self.suitName = suit
        self.rankName = rank

    def cardInfo(self):
        # Gives back something like "Ten of Clubs"
        return "{} of {}".format(self.rankName, self.suitName)


class deck:
    def __init__(self):
        # The discard pile is kept so that the deck can be refilled from it
        self.drawPile = [card(suit, rank) for rank in POINTS
                         for suit in ("Clubs", "Diamonds", "Hearts", "Spades")]
        self.discardPile = []

    def shuffle(self):
        # Mixes the cards that have not been dealt
        random.shuffle(self.drawPile)

    def draw(self):
        # Takes the top card. Cards on the table are not in the discards yet
        if not self.drawPile:
            print("(reshuffling the discards)")
            self.drawPile, self.discardPile = self.discardPile, []
            self.shuffle()
        return self.drawPile.pop(0)


class hand:
    def __init__(self, owner="Player"):
        # Makes an empty hand
        self.ownerName = owner
        self.contents = []

    def add(self, card):
        # Puts a card at the end of the hand
        self.contents.append(card)

    def showFirst(self):
        # Prints the face up card
        print("{}'s face up card: {}".format(self.ownerName, self.contents[0].cardInfo()))

    def cardList(self):
        # Prints the cards with commas between them
        print(", ".join([item.cardInfo() for item in self.contents]))

    def showHand(self):
        # Prints everything about the hand
        print(self.ownerName + "'s cards: ", end="")
        self.cardList()
        print("Worth {} points".format(self.tally()))

    def tally(self):
        # Counts aces low and then upgrades them if there is room
        points = sum([POINTS[item.rankName] for item in self.contents])
        for item in self.contents:
            if item.rankName == "Ace" and points + 10 <= 21:
                points += 10
        return points

    def isNatural(self):
        # True for 21 on two cards
        return len(self.contents) == 2 and self.tally() == 21

    def isCharlie(self):
        # True for five cards without busting
        return len(self.contents) >= 5 and self.tally() <= 21


def yesOrNo(prompt):
    # Keeps asking until it gets Y or N
    while True:
        reply = input(prompt + " [Y/N]: ").upper()[:1]
        if reply in ("Y", "N"):
            return reply == "Y"


def getBet(credits):
    # Keeps asking until the bet is allowed
    while True:
        try:
            bet = float(input("You have {:g} credits. Your bet: ".format(credits)))
        except ValueError:
            print("That is not a number.")
            continue
        if 0 < bet <= credits:
            return bet
        print("You can't bet that.")


def openingHand(shoe, name):
    # Makes a hand with two cards in it
    newHand = hand(name)
    newHand.add(shoe.draw())
    newHand.add(shoe.draw())
    return newHand


def takeHits(shoe, mine):
    # The player's decisions
    while mine.tally() < 21 and not mine.isCharlie():
        if not yesOrNo("Would you like to hit?"):
            return
        mine.add(shoe.draw())
        mine.showHand()


def finishDealer(shoe, mine, theirs):
    # The dealer only draws if the round is still undecided
    if mine.tally() <= 21 and not mine.isNatural() and not mine.isCharlie():
        while theirs.tally() < 17:
            theirs.add(shoe.draw())
    theirs.showHand()


def judge(mine, theirs):
    # Returns a message and how many bets the player gains
    if mine.tally() > 21:
        return "Bust! You lose this hand.", -1
    if mine.isCharlie():
        return "Five-card Charlie! You win this hand.", 1
    if mine.isNatural() and not theirs.isNatural():
        return "Blackjack! You win this hand.", 1.5
    if theirs.isNatural() and not mine.isNatural():
        return "Dealer had blackjack. You lose this hand.", -1
    if theirs.tally() > 21 or mine.tally() > theirs.tally():
        return "You win this hand.", 1
    if mine.tally() < theirs.tally():
        return "You lose this hand.", -1
    return "Push.", 0


def playHand(shoe):
    # One hand from the deal to the discards
    mine = openingHand(shoe, "Player")
    theirs = openingHand(shoe, "Dealer")
    theirs.showFirst()
    mine.showHand()
    takeHits(shoe, mine)
    finishDealer(shoe, mine, theirs)
    message, gain = judge(mine, theirs)
    print(message)
    shoe.discardPile += mine.contents + theirs.contents
    return gain


def printRecord(gains):
    # Works the record out from the list of gains
    wins = len([gain for gain in gains if gain > 0])
    pushes = gains.count(0)
    print("Record (W-L-D): {}-{}-{}".format(wins, len(gains) - wins - pushes, pushes))


def main():
    # Runs the whole sitting
    shoe = deck()
    shoe.shuffle()
    betting = yesOrNo("Do you want to play with betting?")
    credits = STARTING_CREDITS
    gains = []
    while True:
        bet = getBet(credits) if betting else 0
        gains.append(playHand(shoe))
        credits += bet * gains[-1]
        printRecord(gains)
        if betting:
            print("Credits: {:g}".format(credits))
        if credits <= 0 or not yesOrNo("Keep playing?"):
            break
    print("Thanks for visiting the table.")


if __name__ == "__main__":
    main()
