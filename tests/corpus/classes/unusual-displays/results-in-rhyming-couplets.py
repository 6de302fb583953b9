"""Blackjack, but it rhymes (most of the times)."""
import random

VERSES = {
    "bust": "You hoped to win, you took one more,\nand now you're bust and on the floor.",
    "dealer bust": "The dealer's greed has done him in:\nhe's gone too far, and so you win.",
    "higher": "No need to sing the loser's blues,\nit's dealer's turn, this time, to lose.",
    "lower": "A win was near, but here's the news:\nthe dealer's higher, so you lose.",
    "same": "No win, no loss, no need to cry,\nthe totals match, and it's a tie.",
}


class card:
    def __init__(self, suit, rank):
        # a suit and a rank, to put in the bank
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        # returns the name
        return "{0} of {1}".format(self.rank, self.suit)


class deck:
    def __init__(self):
        # builds fifty-two, all shiny and new
        pictures = ["Jack", "Queen", "King", "Ace"]
        self.cards = []
        for suit in ["Diamonds", "Clubs", "Hearts", "Spades"]:
            for n in range(2, 15):
                self.cards.append(card(suit, str(n) if n < 11 else pictures[n - 11]))

    def shuffle(self):
        # mixes the pack from front to back
        random.shuffle(self.cards)

    def draw(self):
        # takes the top with a pop
        return self.cards.pop()


class hand:
    def __init__(self, owner="Player"):
        # starts with no cards
        self.owner = owner
        self.cards = []

    def add(self, card):
        # adds one more to the store
        self.cards.append(card)

    def showFirst(self):
        # prints the first card only
        print(self.owner, "shows", self.cards[0].cardInfo() + ";\nthe other one, nobody knows.")

    def cardList(self):
        # prints them all
        print(" & ".join([c.cardInfo() for c in self.cards]) + ",")

    def showHand(self):
        # prints name, cards and total
        print(self.owner + "'s cards, both great and small:")
        self.cardList()
        print("and that is", self.tally(), "in all.")

    def tally(self):
        # aces are high until they can't be
        worth = {"Ace": 11, "King": 10, "Queen": 10, "Jack": 10}
        total = sum(worth[c.rank] if c.rank in worth else int(c.rank) for c in self.cards)
        aces = [c for c in self.cards if c.rank == "Ace"]
        while total > 21 and aces:
            aces.pop()
            total -= 10
        return total


def pick_verse(yours, dealers):
    # works out how the round ended
    if yours > 21:
        return "bust"
    if dealers > 21:
        return "dealer bust"
    if yours == dealers:
        return "same"
    return "higher" if yours > dealers else "lower"


def stanza():
    # plays one round
    pack = deck()
    pack.shuffle()
    player = hand()
    dealer = hand("Dealer")
    for poet in (dealer, dealer, player, player):
        poet.add(pack.draw())
    dealer.showFirst()
    player.showHand()
    key = ""
    while key != "s" and player.tally() < 21:
        key = input("Press H to add one to your hand,\nor S if you would rather stand: ").lower()
        if key == "h":
            player.add(pack.draw())
            player.showHand()
    while key == "s" and dealer.tally() < 17:
        dealer.add(pack.draw())
    dealer.showHand()
    return pick_verse(player.tally(), dealer.tally())


def main():
    # repeats, and counts the wins and defeats
    heard = dict.fromkeys(VERSES, 0)
    while True:
        verse = stanza()
        heard[verse] += 1
        print(VERSES[verse])
        print("Your wins are", heard["higher"] + heard["dealer bust"], "(well done, you star),")
        print("with", heard["lower"] + heard["bust"], "lost and", heard["same"], "tied so far.")
        if input("Press Y if you would like to stay,\nor N to go your merry way: ").lower() == "n":
            break


if __name__ == "__main__":
    main()
