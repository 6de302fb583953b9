import random


class card:
    def __init__(self, suit, rank):
        """Sets suit and rank"""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Returns the card name"""
        return f"{self.rank} of {self.suit}"


class deck:
    def __init__(self):
        """Builds the cards"""
        self.cards = []
        for suit in "Hearts", "Clubs", "Spades", "Diamonds":
            for rank in 2, 3, 4, 5, 6, 7, 8, 9, 10, "Jack", "Queen", "King", "Ace":
                self.cards.append(card(suit, rank))

    def shuffle(self):
        """Shuffles the cards"""
        random.shuffle(self.cards)

    def draw(self):
        """Returns the next card"""
        return self.cards.pop()


class hand:
    def __init__(self, owner="Player"):
        """Sets the owner"""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Adds the card"""
        self.cards.append(card)

    def showFirst(self):
        """Prints card one"""
        print(f"{self.owner} lays down the {self.cards[0].cardInfo()}")

    def cardList(self):
        """Prints the cards"""
        print(", ".join(c.cardInfo() for c in self.cards))

    def showHand(self):
        """Prints owner, cards and total"""
        print(f"{self.owner} has: ", end="")
        self.cardList()
        print(f"That is {self.tally()}")

    def tally(self):
        """Returns the total"""
        total = aces = 0
        for c in self.cards:
            if c.rank == "Ace":
                aces += 1
            elif c.rank in range(2, 11):
                total += c.rank
            else:
                total += 10
        total += aces
        if aces and total < 12:
            total += 10
        return total


def say(words):
    """The dealer talks"""
    print(f'Dealer: "{words}"')


def your_turn(pack, you):
    """Offers cards"""
    while you.tally() < 21:
        say("Hit or stand, friend?")
        reply = input("You: ").lower()
        if reply in ("h", "hit"):
            you.add(pack.draw())
            you.showHand()
        elif reply in ("s", "stand"):
            break
        else:
            say("Come again?")


def dealers_turn(pack, dealer, target):
    """The dealer needs 17 and would never stop while losing"""
    dealer.showHand()
    while dealer.tally() < 17 or dealer.tally() < target:
        say("I'll take another.")
        dealer.add(pack.draw())
        dealer.showHand()


def main():
    """Runs the game"""
    wins = losses = draws = 0
    while True:
        pack = deck()
        pack.shuffle()
        you, dealer = hand(), hand("Dealer")
        for seat in you, dealer, you, dealer:
            seat.add(pack.draw())
        dealer.showFirst()
        you.showHand()
        if you.tally() == 21:
            dealer.showHand()
        else:
            your_turn(pack, you)
            if you.tally() <= 21:
                dealers_turn(pack, dealer, you.tally())
        if you.tally() > 21 or you.tally() < dealer.tally() <= 21:
            say("You lose, friend.")
            losses += 1
        elif you.tally() == dealer.tally():
            say("Call it a draw.")
            draws += 1
        else:
            say("You win this time.")
            wins += 1
        say(f"You have {wins} wins, {losses} losses and {draws} draws. Play again, yes or no?")
        if input("You: ").lower() in ("n", "no"):
            break


main()
