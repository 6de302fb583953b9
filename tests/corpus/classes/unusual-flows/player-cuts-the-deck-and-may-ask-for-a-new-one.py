# Blackjack like we play at home: you cut the deck, and you can call for a new one
import random


class card:
    def __init__(self, suit, rank):
        # what the card is
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        # what the card is called
        return " ".join([str(self.rank), "of", self.suit])


class deck:
    def __init__(self):
        # card n gets its suit and rank from dividing by 13
        suits = ["Hearts", "Spades", "Diamonds", "Clubs"]
        ranks = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]
        self.cards = [card(suits[n // 13], ranks[n % 13]) for n in range(52)]

    def shuffle(self):
        # mixes whatever is left
        random.shuffle(self.cards)

    def draw(self):
        # from the top
        return self.cards.pop(0)

    def cut(self, place):
        # top part goes to the bottom
        self.cards = self.cards[place:] + self.cards[:place]


class hand:
    def __init__(self, owner="Player"):
        # empty to begin with
        self.owner = owner
        self.cards = []

    def add(self, card):
        # pick up a card
        self.cards += [card]

    def showFirst(self):
        # the one you are allowed to see
        print(self.owner + " card: " + self.cards[0].cardInfo())

    def cardList(self):
        # all on one line
        for c in self.cards:
            print(c.cardInfo(), end=" | ")
        print()

    def showHand(self):
        # the lot
        print(self.owner + " cards:")
        self.cardList()
        print("Count: " + str(self.tally()))

    def tally(self):
        # work out low and high and pick
        low = 0
        for c in self.cards:
            if c.rank == "A":
                low += 1
            elif c.rank in ("J", "Q", "K"):
                low += 10
            else:
                low += int(c.rank)
        high = low + 10 if "A" in [c.rank for c in self.cards] else low
        return high if high <= 21 else low


def newDeck():
    # a shuffled full deck
    print("Shuffling a new deck.")
    fresh = deck()
    fresh.shuffle()
    return fresh


def askCut(pack):
    # a silly answer means no cut
    place = input("Cut the deck! Pick a number from 1 to " + str(len(pack.cards) - 1) + ": ")
    if place.isdecimal() and 0 < int(place) < len(pack.cards):
        pack.cut(int(place))
    else:
        print("No cut then.")


def playHands(pack):
    # deals and plays both sides, gives back the two counts
    player = hand()
    dealer = hand("Dealer")
    for who in [player, dealer, player, dealer]:
        who.add(pack.draw())
    dealer.showFirst()
    player.showHand()
    while player.tally() < 21 and dealer.tally() != 21:
        word = input("Hit or stay? ").lower()
        if word in ("hit", "h"):
            player.add(pack.draw())
            player.showHand()
        elif word in ("stay", "stand", "s"):
            while dealer.tally() < 17:
                dealer.add(pack.draw())
            break
    dealer.showHand()
    return player.tally(), dealer.tally()


def main():
    # the same deck carries on from round to round
    wins, losses, draws = 0, 0, 0
    pack = newDeck()
    while True:
        askCut(pack)
        mine, dealers = playHands(pack)
        if mine <= 21 and (dealers > 21 or mine > dealers):
            print("You win this one.")
            wins += 1
        elif mine == dealers:
            print("This one is a draw.")
            draws += 1
        else:
            print("You lose this one.")
            losses += 1
        print("Wins:", wins, "Losses:", losses, "Draws:", draws)
        if input("Keep playing? (y/n) ").lower() in ("n", "no"):
            break
        # half a deck is always enough for one round
        if len(pack.cards) < 26:
            pack = newDeck()
        elif input("Do you want a new deck? (y/n) ").lower() in ("y", "yes"):
            pack = newDeck()


main()
