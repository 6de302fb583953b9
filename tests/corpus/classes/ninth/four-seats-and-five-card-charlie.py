# Blackjack lab
# stretch goals: several players + five card charlie
import random


class card:
    """One playing card."""

    def __init__(self, suit, rank):
        """Remember this card's suit and rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Return (do not print) a string that names the rank and suit."""
        return "[" + str(self.rank) + self.suit + "]"


class deck:
    """A pack of playing cards."""

    def __init__(self):
        """Start with 52 different cards: 13 ranks in each of 4 suits."""
        self.pile = []
        for suit in "♠♥♦♣":
            for rank in list(range(2,11)) + ["J","Q","K","A"]:
                self.pile.append(card(suit,rank))

    def shuffle(self):
        """Put the cards in a random order."""
        self.pile = random.sample(self.pile, len(self.pile))

    def draw(self):
        """Remove one card from the deck and return it."""
        top = self.pile[0]
        del self.pile[0]
        return top


class hand:
    """The cards that the player or the dealer holds."""

    def __init__(self, owner="Player"):
        """Start with no cards, and remember whose hand this is."""
        self.owner = owner
        self.held = []

    def add(self, card):
        """Take one more card into this hand."""
        self.held += [card]

    def size(self):
        """How many cards (for charlie)"""
        return len(self.held)

    def showFirst(self):
        """Print the first card, and no other."""
        print(self.owner.ljust(10), self.held[0].cardInfo(), "[??]")

    def cardList(self):
        """Print every card in this hand."""
        return " ".join([c.cardInfo() for c in self.held])

    def showHand(self):
        """Print the owner, then the cards, then the tally."""
        print(self.owner.ljust(10), self.cardList(), " total", self.tally())

    def tally(self):
        """Return the hand's value. Faces count 10, and each ace 11 or 1."""
        points = 0
        hasAce = False
        for c in self.held:
            if type(c.rank) == int:
                points += c.rank
            elif c.rank == "A":
                points += 1
                hasAce = True
            else:
                points += 10
        if hasAce and points+10 <= 21:
            return points+10
        return points


def getSeats():
    """Asks who is playing, returns one dictionary per person"""
    howMany = ""
    while howMany not in ["1","2","3","4"]:
        howMany = input("How many players (1-4)? ").strip()
    seats = []
    for i in range(int(howMany)):
        name = input("Name of player " + str(i+1) + ": ")
        if name == "":
            name = "Player"
        seats.append({"name":name, "w":0, "l":0, "d":0})
    return seats

def startingHand(pack, name):
    """Makes a hand with 2 cards in it"""
    new = hand(name)
    new.add(pack.draw())
    new.add(pack.draw())
    return new

def takeTurn(pack, current):
    """One person hits until they are done"""
    current.showHand()
    done = False
    while not done and current.tally() < 21 and current.size() < 5:
        move = input(current.owner + ", h to hit or s to stand: ").lower()
        if move == "h":
            current.add(pack.draw())
            current.showHand()
        elif move == "s":
            done = True
        else:
            print("h or s only")

def judge(current, dealer):
    """Gives back w, l or d and what to say"""
    me = current.tally()
    house = dealer.tally()
    myBlackjack = me == 21 and current.size() == 2
    houseBlackjack = house == 21 and dealer.size() == 2
    # order matters here!! bust has to be first
    if me > 21: return "l", "is bust and loses"
    if current.size() == 5: return "w", "wins with a five card Charlie"
    if myBlackjack and not houseBlackjack: return "w", "wins with blackjack"
    if house > 21 or me > house: return "w", "wins"
    if me == house: return "d", "pushes"
    return "l", "loses"

def playRound(seats):
    """Everybody plays one hand against the same dealer"""
    pack = deck()
    pack.shuffle()
    dealer = startingHand(pack, "Dealer")
    for seat in seats:
        seat["hand"] = startingHand(pack, seat["name"])
    dealer.showFirst()
    for seat in seats:
        takeTurn(pack, seat["hand"])
    # dealer always plays because somebody else might still be in
    while dealer.tally() < 17:
        dealer.add(pack.draw())
    dealer.showHand()
    for seat in seats:
        key, text = judge(seat["hand"], dealer)
        seat[key] += 1
        print(">>", seat["name"], text)

def leaderboard(seats):
    """Prints the scores with the best person on top"""
    for seat in sorted(seats, key=lambda s: -s["w"]):
        print(seat["name"].ljust(10), "Wins:", seat["w"], "Losses:", seat["l"], "Draws:", seat["d"])

def main():
    """Play rounds of Blackjack until the player quits."""
    seats = getSeats()
    while True:
        print()
        playRound(seats)
        leaderboard(seats)
        if input("Enter to deal again, q to quit: ").strip().lower() in ("q","quit"):
            break


if __name__ == "__main__":
    main()
