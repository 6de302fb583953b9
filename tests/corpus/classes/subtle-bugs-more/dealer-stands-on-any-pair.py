from random import shuffle

SUIT_NAMES = ["spades", "hearts", "diamonds", "clubs"]
RANK_NAMES = ["ace", "2", "3", "4", "5", "6", "7", "8",
         "9", "10", "jack", "queen", "king"]


class card:
    def __init__(self, suit, rank):
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        return f"{RANK_NAMES[self.rank - 1]} of {self.suit}"


class deck:
    def __init__(self):
        self.pile = [card(s, r) for s in SUIT_NAMES for r in range(1, 14)]

    def shuffle(self):
        shuffle(self.pile)

    def draw(self):
        return self.pile.pop(0)


class hand:
    def __init__(self, owner="Player"):
        self.name = owner
        self.cards = []

    def add(self, card):
        self.cards = self.cards + [card]

    def showFirst(self):
        print(f"Dealer's up card is [{self.cards[0].cardInfo()}] [??]")

    def cardList(self):
        print(" ".join(f"[{c.cardInfo()}]" for c in self.cards))

    def showHand(self):
        print(f"-- {self.name} --")
        self.cardList()
        print(f"Points: {self.tally()}")

    def tally(self):
        value = sum(min(c.rank, 10) for c in self.cards)
        if any(c.rank == 1 for c in self.cards) and value + 10 <= 21:
            value += 10
        return value


def take_turn(shoe, you):
    if you.tally() >= 21:
        return
    pick = input("(d)raw or (s)top? ").strip().lower()
    if pick == "s":
        return
    if pick == "d":
        you.add(shoe.draw())
        you.showHand()
    else:
        print("Try again.")
    take_turn(shoe, you)


def run_dealer(shoe, bank):
    pair = bank.cards[0].rank == bank.cards[1].rank  # a pair is a made hand
    if bank.tally() < 17 and not pair:
        bank.add(shoe.draw())
        run_dealer(shoe, bank)


def strength(holder):
    if holder.tally() > 21:
        return 0
    if holder.tally() == 21 and len(holder.cards) == 2:
        return 22
    return holder.tally()


def play(shoe):
    you = hand("Player")
    bank = hand("Dealer")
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
    pick = input("One more game? y/n ").strip().lower()
    if pick not in ["y", "n"]:
        return go_on()
    return pick == "y"


def main():
    results = []
    while not results or go_on():
        shoe = deck()
        shoe.shuffle()
        results.append(play(shoe))
        print("Player wins:", results.count(1), "/ Dealer wins:", results.count(-1), "/ Ties:", results.count(0))


if __name__ == "__main__":
    main()
