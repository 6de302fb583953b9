"""Blackjack, played the way we play it at the kitchen table."""


class card:
    """One playing card."""

    def __init__(self, suit, rank):
        """A card knows its suit and its rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Say the card out loud."""
        return "the {} of {}".format(self.rank, self.suit)


class deck:
    """A pack of playing cards."""

    ORDER = ["ace", "two", "three", "four", "five", "six", "seven",
             "eight", "nine", "ten", "jack", "queen", "king"]

    def __init__(self):
        """Lay the cards out like a pack straight from the box."""
        self.pack = []
        for suit in ["spades", "diamonds", "clubs", "hearts"]:
            for rank in deck.ORDER:
                self.pack.append(card(suit, rank))

    def shuffle(self):
        """Cut and riffle. I read that seven riffles is enough for a casino."""
        for riffle in range(7):
            self.pack = self.pack[17:] + self.pack[:17]
            middle = len(self.pack) // 2
            left, right = self.pack[:middle], self.pack[middle:]
            self.pack = []
            while right:
                self.pack.append(right.pop(0))
                if left:
                    self.pack.append(left.pop(0))

    def draw(self):
        """Slide the top card off."""
        return self.pack.pop(0)


class hand:
    """The cards that the player or the dealer holds."""

    def __init__(self, owner="Player"):
        """Sit down with nothing."""
        self.owner = owner
        self.fan = []

    def add(self, card):
        """Tuck a card in on the right."""
        self.fan.append(card)

    def showFirst(self):
        """Let everyone see the first card."""
        print("{} shows {}.".format(self.owner, self.fan[0].cardInfo()))

    def cardList(self):
        """Read out the whole fan."""
        print(" and ".join(piece.cardInfo() for piece in self.fan))

    def showHand(self):
        """Lay the hand on the table and count it."""
        print("{} holds".format(self.owner), end=" ")
        self.cardList()
        print("...for a count of {}.".format(self.tally()))

    def tally(self):
        """Count the hand; a card's place in ORDER tells its worth."""
        worths = [min(10, deck.ORDER.index(piece.rank) + 1) for piece in self.fan]
        if 1 in worths and sum(worths) < 12:
            return sum(worths) + 10
        return sum(worths)


def ask_for_card():
    """Return True for a hit and False for a stand."""
    said = ""
    while said not in ["H", "S"]:
        said = input("What'll it be, H to hit or S to stand? ").upper()
    return said == "H"


def go_round_the_table(cards, guest, dealer):
    """Take turns, first the guest and then the dealer."""
    finished = guest.tally() == 21
    while not finished:
        if ask_for_card():
            guest.add(cards.draw())
            guest.showHand()
            finished = guest.tally() >= 21
        else:
            finished = True
        if guest.tally() < 21 and dealer.tally() < 17:
            print("The dealer takes a card, face down.")
            dealer.add(cards.draw())


def name_the_winner(guest, dealer):
    """Return who takes the round."""
    if guest.tally() > 21:
        return "Dealer"
    if dealer.tally() > 21 or guest.tally() > dealer.tally():
        return "Player"
    if dealer.tally() > guest.tally():
        return "Dealer"
    return "Nobody"


def play_a_hand():
    """Deal, play and return the winner."""
    cards = deck()
    cards.shuffle()
    guest, dealer = hand(), hand("Dealer")
    for lap in range(2):  # the dealer always deals to himself last
        guest.add(cards.draw())
        dealer.add(cards.draw())
    dealer.showFirst()
    guest.showHand()
    go_round_the_table(cards, guest, dealer)
    dealer.showHand()
    return name_the_winner(guest, dealer)


def main():
    """Keep score on the notepad until it is time for bed."""
    notepad = {"Player": 0, "Dealer": 0, "Nobody": 0}
    said = ""
    while said != "N":
        winner = play_a_hand()
        print("It's a draw." if winner == "Nobody" else winner + " wins the hand.")
        notepad[winner] += 1
        print("Won {Player}, lost {Dealer}, drawn {Nobody}.".format(**notepad))
        said = input("One more? Y or N ").upper()


if __name__ == "__main__":
    main()
