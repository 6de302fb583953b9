from random import randint, shuffle

SUIT_NAMES = ["spades", "hearts", "diamonds", "clubs"]
RANK_NAMES = ["ace", "2", "3", "4", "5", "6", "7", "8",
         "9", "10", "jack", "queen", "king"]


class card:
    def __init__(self, suit, rank):
        # rank goes from 1 (ace) to 13 (king)
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        # turn the number into a name
        return f"{RANK_NAMES[self.rank - 1]} of {self.suit}"


class deck:
    def __init__(self):
        # thirteen cards of each suit
        self.pile = [card(s, r) for s in SUIT_NAMES for r in range(1, 14)]

    def shuffle(self):
        # random order
        shuffle(self.pile)

    def draw(self):
        # any card will do
        return self.pile.pop(randint(0, len(self.pile)))


class hand:
    def __init__(self, owner="Player"):
        # an empty hand
        self.name = owner
        self.cards = []

    def add(self, card):
        # one more card
        self.cards = self.cards + [card]

    def showFirst(self):
        # the other card stays secret
        print(f"Dealer shows: [{self.cards[0].cardInfo()}] [??]")

    def cardList(self):
        # all on one line
        print(" ".join(f"[{c.cardInfo()}]" for c in self.cards))

    def showHand(self):
        # name, cards, value
        print(f"-- {self.name} --")
        self.cardList()
        print(f"Value = {self.tally()}")

    def tally(self):
        # aces start as 1, and one can go up
        value = sum(min(c.rank, 10) for c in self.cards)
        if any(c.rank == 1 for c in self.cards) and value + 10 <= 21:
            value += 10
        return value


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
        print("Please use one of the keys shown.")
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
    you = hand("You")
    bank = hand("Computer")
    for holder in [you, bank] * 2:
        holder.add(shoe.draw())
    you.showHand()
    bank.showFirst()
    take_turn(shoe, you)
    if you.tally() < 21:
        run_dealer(shoe, bank)
    bank.showHand()
    if strength(you) > strength(bank):
        print("You win!")
        return 1
    if strength(you) < strength(bank):
        print("You lose.")
        return -1
    print("It's a draw.")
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
        shoe = deck()
        shoe.shuffle()
        results.append(play(shoe))
        print("Player wins:", results.count(1), "/ Dealer wins:", results.count(-1), "/ Ties:", results.count(0))


if __name__ == "__main__":
    main()
