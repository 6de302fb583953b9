import random

VALUES = {"A": 11, "2": 2, "3": 3, "4": 4, "5": 5, "6": 6, "7": 7,
          "8": 8, "9": 9, "10": 10, "J": 10, "Q": 10, "K": 10}


class Card:
    def __init__(self, suit, rank):
        """A card knows its suit, rank and worth."""
        self.suit = suit
        self.rank = rank
        self.worth = VALUES.get(rank, 0)

    def cardInfo(self):
        """Rank and suit as text."""
        return "{}{}".format(self.rank, self.suit)


class Deck:
    def __init__(self):
        """Every rank in every suit."""
        self.stack = []
        for rank in VALUES:
            for suit in ["♠", "♥", "♦", "♣"]:
                self.stack.append(Card(suit, rank))

    def shuffle(self):
        """Swap cards around."""
        for i in range(len(self.stack)):
            j = random.randint(i, len(self.stack) - 1)
            self.stack[i], self.stack[j] = self.stack[j], self.stack[i]

    def draw(self):
        """Hand out the top card."""
        top = self.stack[-1]
        del self.stack[-1]
        return top


class Hand:
    def __init__(self, owner="Player"):
        """No cards yet."""
        self.who = owner
        self.cards = list()

    def add(self, card):
        """Keep the card."""
        self.cards.append(card)

    def showFirst(self):
        """Only card number one."""
        print("The dealer has " + self.cards[0].cardInfo())

    def cardList(self):
        """Every card, with commas."""
        names = []
        for item in self.cards:
            names.append(item.cardInfo())
        print(", ".join(names))

    def showHand(self):
        """The whole hand."""
        print(self.who, end=" > ")
        self.cardList()
        print("    That makes " + str(self.tally()))

    def tally(self):
        """Count the plain cards, then the aces."""
        count = 0
        aces = 0
        for item in self.cards:
            if item.worth == 11:
                aces += 1
            else:
                count += item.worth
        count += aces
        if aces > 0 and count <= 11:
            count += 10
        return count


def take_turn(shoe, you):
    """Ask for one move, then call itself for the next."""
    if you.tally() >= 21:
        return
    pick = input("Your move - h to hit, s to stay: ").strip().lower()
    if pick == "s":
        return
    if pick == "h":
        you.add(shoe.draw())
        you.showHand()
    else:
        print("Sorry, what?")
        take_turn(shoe, you)  # start over
    take_turn(shoe, you)


def run_dealer(shoe, bank):
    """Draw until the dealer has enough."""
    if bank.tally() < 17:
        bank.add(shoe.draw())
        run_dealer(shoe, bank)


def strength(holder):
    """A number to compare hands by."""
    if holder.tally() > 21:
        return 0
    if holder.tally() == 21 and len(holder.cards) == 2:
        return 22
    return holder.tally()


def play(shoe):
    """One round. Gives back 1, -1 or 0."""
    you = Hand("You")
    bank = Hand("Computer")
    for holder in [you, bank] * 2:
        holder.add(shoe.draw())
    you.showHand()
    bank.showFirst()
    take_turn(shoe, you)
    if you.tally() < 21:
        run_dealer(shoe, bank)
    bank.showHand()
    if strength(you) > strength(bank):
        print("YOU WIN")
        return 1
    if strength(you) < strength(bank):
        print("YOU LOSE")
        return -1
    print("DRAW")
    return 0


def go_on():
    """Does the player want more?"""
    pick = input("p to play on, e to exit: ").strip().lower()
    if pick not in ["p", "e"]:
        return go_on()
    return pick == "p"


def main():
    """Keep a list of the results."""
    results = []
    while not results or go_on():
        shoe = Deck()
        shoe.shuffle()
        results.append(play(shoe))
        print("wins =", results.count(1), "/ losses =", results.count(-1), "/ pushes =", results.count(0))


if __name__ == "__main__":
    main()
