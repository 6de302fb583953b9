"""Blackjack with cards that look like cards."""
import random

BACK = ["┌─────┐", "│░░░░░│", "│░░░░░│", "│░░░░░│", "└─────┘"]


class card:
    def __init__(self, suit, rank):
        """Keep the symbol and the corner index."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Short name like Q♥."""
        return self.rank + self.suit

    def picture(self):
        """The five lines of the card's face."""
        return ["┌─────┐", f"│{self.rank:<5}│", f"│  {self.suit}  │",
                f"│{self.rank:>5}│", "└─────┘"]


class deck:
    def __init__(self):
        """52 cards in the shoe and an empty tray."""
        self.shoe = [card(suit, rank) for suit in "♠♥♦♣"
                     for rank in "A 2 3 4 5 6 7 8 9 10 J Q K".split()]
        self.tray = []

    def shuffle(self):
        """Mix the shoe."""
        random.shuffle(self.shoe)

    def draw(self):
        """Take a card. An empty shoe swaps places with the tray."""
        if not self.shoe:
            self.shoe, self.tray = self.tray, self.shoe
            self.shuffle()
        return self.shoe.pop()


def print_row(pictures):
    """Print pictures next to each other."""
    for pieces in zip(*pictures):
        print(" ".join(pieces))


class hand:
    def __init__(self, owner="Player"):
        """No cards yet."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Put a card on the right."""
        self.cards.append(card)

    def showFirst(self):
        """One card face up and one back."""
        print_row([self.cards[0].picture(), BACK])

    def cardList(self):
        """All cards face up."""
        print_row([each.picture() for each in self.cards])

    def showHand(self):
        """Name plate, cards, total."""
        print(f"~ {self.owner} ~")
        self.cardList()
        print(f"└─> {self.tally()}")

    def tally(self):
        """Only one ace can ever be 11."""
        ranks = [each.rank for each in self.cards]
        total = sum(1 if rank == "A" else 10 if rank in "JQK" else int(rank) for rank in ranks)
        return total + 10 if "A" in ranks and total < 12 else total

    def sweep(self, tray):
        """Move the cards to the tray one by one."""
        while self.cards:
            tray.append(self.cards.pop())


def button(left, right):
    """Draw two buttons. True if the left one is pressed."""
    while True:
        print(f"( {left} )   ( {right} )")
        pressed = input("press> ").strip().upper()
        if pressed in (left, left[0], right, right[0]):
            return pressed[0] == left[0]


def turns(pack, player, dealer):
    """The player's turn and then the dealer's."""
    if 21 in (player.tally(), dealer.tally()):
        return
    while player.tally() < 21 and button("HIT", "STAND"):
        player.add(pack.draw())
        player.showHand()
    while player.tally() <= 21 and dealer.tally() < 17:
        dealer.add(pack.draw())


def column(mine, theirs):
    """Which column of the board this round goes in."""
    if mine > 21 or mine < theirs <= 21:
        return "LOST"
    return "TIED" if mine == theirs else "WON"


def board(score):
    """The score is drawn as three cards too."""
    print_row([["╔══════╗", f"║{word:^6}║", f"║{count:^6}║", "╚══════╝"]
               for word, count in score.items()])


def main():
    """Same deck and same two hands all night."""
    pack, player, dealer = deck(), hand(), hand("Dealer")
    pack.shuffle()
    score = {"WON": 0, "LOST": 0, "TIED": 0}
    while True:
        for seat in (player, dealer) * 2:
            seat.add(pack.draw())
        print("~ Dealer ~")
        dealer.showFirst()
        player.showHand()
        turns(pack, player, dealer)
        dealer.showHand()
        word = column(player.tally(), dealer.tally())
        print("* * *  Y O U   " + " ".join(word) + "  * * *")
        score[word] += 1
        board(score)
        player.sweep(pack.tray)
        dealer.sweep(pack.tray)
        if not button("DEAL", "LEAVE"):
            break


if __name__ == "__main__":
    main()
