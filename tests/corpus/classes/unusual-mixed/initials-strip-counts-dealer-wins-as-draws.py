# Blackjack with a bead board like baccarat tables have.
# Each round adds one letter to the board and the score is read off it.
import random


class card:
    def __init__(self, suit, rank):
        # keep both
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        # curly brackets look a bit like a card
        return "{" + str(self.rank) + " " + self.suit + "}"


class deck:
    def __init__(self):
        # the deck is a list of four rows
        self.rows = []
        for suit in ["Hearts", "Clubs", "Diamonds", "Spades"]:
            self.rows.append([card(suit, r) for r in [2, 3, 4, 5, 6, 7, 8, 9, 10, "J", "Q", "K", "A"]])

    def shuffle(self):
        # flatten, mix, and cut into rows again
        flat = sum(self.rows, [])
        random.shuffle(flat)
        self.rows = [flat[i:i + 13] for i in range(0, len(flat), 13)]

    def draw(self):
        # use up the last row, then throw the row away
        taken = self.rows[-1].pop()
        if self.rows[-1] == []:
            self.rows.pop()
        return taken


class hand:
    def __init__(self, owner="Player"):
        # no cards yet
        self.owner = owner
        self.cards = []

    def add(self, card):
        # take the card
        self.cards.append(card)

    def showFirst(self):
        # only card one
        print(self.owner, self.cards[0].cardInfo(), "{ ? }")

    def cardList(self):
        # all on a line
        for c in self.cards:
            print(c.cardInfo(), end=" ")

    def showHand(self):
        # name, cards, tally
        print(self.owner, end=" ")
        self.cardList()
        print("total", self.tally())

    def tally(self):
        # aces 11, minus ten each while too big
        worth = [11 if c.rank == "A" else 10 if c.rank in ["J", "Q", "K"] else c.rank
                 for c in self.cards]
        spare = worth.count(11)
        total = sum(worth)
        while total > 21 and spare > 0:
            total -= 10
            spare -= 1
        return total


def turns(shoe, player, dealer):
    # player then dealer, nothing to do after a dealt 21
    if player.tally() == 21:
        return
    while player.tally() < 21:
        said = input("card / stay : ").lower().strip()
        if said == "stay":
            break
        if said == "card":
            player.add(shoe.draw())
            player.showHand()
    while player.tally() <= 21 and dealer.tally() < 17:
        dealer.add(shoe.draw())


def result(player, dealer):
    # a sentence about who won
    if player.tally() > 21:
        return "Lost, you went bust"
    if dealer.tally() > 21 or player.tally() > dealer.tally():
        return "Won, well done"
    if player.tally() == dealer.tally():
        return "Draw, same total"
    return "Dealer wins with the higher hand"


def showBoard(beads):
    # six beads to a row, last three rows
    rows = [beads[i:i + 6] for i in range(0, len(beads), 6)]
    for row in rows[-3:]:
        print("   (" + ")(".join(row) + ")")
    print("Won", beads.count("W"), "Lost", beads.count("L"), "Drawn", beads.count("D"))


def main():
    # the bead is the first letter of the result
    beads = ""
    while True:
        shoe, player, dealer = deck(), hand(), hand("Dealer")
        shoe.shuffle()
        for h in [player, dealer, player, dealer]:
            h.add(shoe.draw())
        dealer.showFirst()
        player.showHand()
        turns(shoe, player, dealer)
        dealer.showHand()
        sentence = result(player, dealer)
        print(sentence)
        beads += sentence[0]
        showBoard(beads)
        if input("more / end : ").lower().strip() == "end":
            break


if __name__ == "__main__":
    main()
