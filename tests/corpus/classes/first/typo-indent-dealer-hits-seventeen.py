"""Blackjack: one player against the dealer, at the console."""
import random

values = {'2':2,'3':3,'4':4,'5':5,'6':6,'7':7,'8':8,'9':9,'10':10,'J':10,'Q':10,'K':10,'A':11}

class card:
    """One playing card."""

    def __init__(self, suit, rank):
        """Remember this card's suit and rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Return (do not print) a string that names the rank and suit."""
        return f'{self.rank}-{self.suit}'


class deck:
    """A pack of playing cards."""

    def __init__(self):
        """Start with 52 different cards: 13 ranks in each of 4 suits."""
        self.pack = []
        for su in 'CDHS':
            for ra in values.keys():
                self.pack.append(card(su, ra))

    def shuffle(self):
        """Put the cards in a random order."""
       random.shuffle(self.pack)

    def draw(self):
        """Remove one card from the deck and return it."""
        return self.pack.pop()


class hand:
    """The cards that the player or the dealer holds."""

    def __init__(self, owner="Player"):
        """Start with no cards, and remember whose hand this is."""
        self.owner = owner
        self.mine = []

    def add(self, card):
        """Take one more card into this hand."""
        self.mine.append(card)

    def showFirst(self):
        """Print the first card, and no other."""
        print(f'{self.owner} upcard: {self.mine[0].cardInfo()}')

    def cardList(self):
        """Print every card in this hand."""
        print([m.cardInfo() for m in self.mine])

    def showHand(self):
        """Print the owner, then the cards, then the tally."""
        print(f'{self.owner}:')
        self.cardList()
        print(f'tally {self.tally()}')

    def tally(self):
        """Return the hand's value. Faces count 10, and each ace 11 or 1."""
        n = sum(values[m.rank] for m in self.mine)
        for m in self.mine:
            if m.rank == 'A' and n > 21:
                n -= 10
        return n


def main():
    """Play rounds of Blackjack until the player quits."""
    stats = {'wins': 0, 'losses': 0, 'draws': 0}
    while True:
        dk = deck()
        dk.shuffle()
        you, cpu = hand('You'), hand('Dealer')
        for _ in range(2):
            cpu.add(dk.draw())
            you.add(dk.draw())
        cpu.showFirst()
        you.showHand()
        while you.tally() < 21 and input('hit/stand? ')[0] == 'h':
            you.add(dk.draw())
            you.showHand()
        while cpu.tally() <= 17:
            cpu.add(dk.draw())
        cpu.showHand()
        if you.tally() > 21 or you.tally() < cpu.tally() <= 21:
            print('you lost :(')
            stats['losses'] += 1
        elif you.tally() == cpu.tally():
            print('draw :|')
            stats['draws'] += 1
        else:
            print('you won :)')
            stats['wins'] += 1
        print(stats)
        if input('again? (y/n) ')[0] == 'n':
            break


if __name__ == "__main__":
    main()
