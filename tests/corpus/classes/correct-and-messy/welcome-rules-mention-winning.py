import random

RULES = """
*********** WELCOME TO BLACKJACK ***********
Get 21 and YOU WIN!
Go over 21 and you bust: YOU LOSE.
If the dealer busts, you win.
If the dealer has more than you, the dealer wins.
Same total? It's a draw (push).
An Ace is 1 or 11. Jack, Queen and King are 10.
The dealer draws until 17.
********************************************"""
RANKS = ["Ace", "Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine", "Ten",
         "Jack", "Queen", "King"]


class card:
    def __init__(self, suit, rank):
        """Store the suit and the rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Describe the card."""
        return "{} of {}".format(self.rank, self.suit)


class deck:
    def __init__(self):
        """Build the pack."""
        self.cards = []
        for suit in "Hearts", "Clubs", "Diamonds", "Spades":
            self.cards.extend(card(suit, rank) for rank in RANKS)

    def shuffle(self):
        """Randomise the pack."""
        random.shuffle(self.cards)

    def draw(self):
        """Deal from the front."""
        return self.cards.pop(0)


class hand:
    def __init__(self, owner="Player"):
        """Begin with nothing."""
        self.cards = []
        self.owner = owner

    def add(self, card):
        """Receive a card."""
        self.cards.append(card)

    def showFirst(self):
        """Reveal one card."""
        print(self.owner, "shows the", self.cards[0].cardInfo())

    def cardList(self):
        """Reveal each card."""
        for held in self.cards:
            print(" *", held.cardInfo())

    def showHand(self):
        """Reveal cards and value."""
        print(self.owner, "holds")
        self.cardList()
        print("Value:", self.tally())

    def tally(self):
        """Work out the value."""
        values = [min(10, RANKS.index(held.rank) + 1) for held in self.cards]
        # only one ace can ever be 11
        return sum(values) + (10 if 1 in values and sum(values) < 12 else 0)


def deal(pack, name):
    """Make a two card hand."""
    new = hand(name)
    new.add(pack.draw())
    new.add(pack.draw())
    return new


def moves(pack, player):
    """Ask until the player is done."""
    while player.tally() < 21:
        reply = input("(H)it, (S)tand or (R)ules: ").upper()
        if reply == "H":
            player.add(pack.draw())
            player.showHand()
        elif reply == "S":
            break
        elif reply == "R":
            print(RULES)


def house(pack, dealer, total):
    """The dealer plays if the round is still open."""
    while total < 21 and dealer.tally() < 17:
        dealer.add(pack.draw())
    dealer.showHand()


def judge(player, dealer):
    """Announce the result and return its letter."""
    if player <= 21 and (player > dealer or dealer > 21):
        print("YOU WIN!")
        return "w"
    if player <= 21 and player == dealer:
        print("It's a draw.")
        return "d"
    print("YOU LOSE.")
    return "l"


def main():
    """Show the rules then play."""
    print(RULES)
    input("Press Enter to start winning...")
    log = ""
    while True:
        pack = deck()
        pack.shuffle()
        dealer, player = deal(pack, "Dealer"), deal(pack, "Player")
        dealer.showFirst()
        player.showHand()
        moves(pack, player)
        house(pack, dealer, player.tally())
        log += judge(player.tally(), dealer.tally())
        print("Wins:", log.count("w"), "Losses:", log.count("l"), "Draws:", log.count("d"))
        if input("(C)ontinue or (Q)uit: ").upper() == "Q":
            break


if __name__ == "__main__":
    main()
