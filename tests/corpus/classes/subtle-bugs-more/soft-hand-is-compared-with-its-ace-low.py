from random import shuffle

SUIT_NAMES = ["♠", "♥", "♦", "♣"]
RANK_NAMES = ["Туз", "2", "3", "4", "5", "6", "7", "8",
         "9", "10", "Валет", "Дама", "Король"]


class card:
    def __init__(self, suit, rank):
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        return f"{RANK_NAMES[self.rank - 1]} {self.suit}"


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
        print(f"Карта дилера: [{self.cards[0].cardInfo()}] [??]")

    def cardList(self):
        print(" ".join(f"[{c.cardInfo()}]" for c in self.cards))

    def showHand(self):
        print(f"-- {self.name} --")
        self.cardList()
        print(f"Очки: {self.tally()}")

    def tally(self):
        value = sum(min(c.rank, 10) for c in self.cards)
        if any(c.rank == 1 for c in self.cards) and value + 10 <= 21:
            value += 10
        return value


def take_turn(shoe, you):
    if you.tally() >= 21:
        return
    pick = input("1 - ещё, 2 - хватит: ").strip().lower()
    if pick == "2":
        return
    if pick == "1":
        you.add(shoe.draw())
        you.showHand()
    else:
        print("Не понял.")
    take_turn(shoe, you)


def run_dealer(shoe, bank):
    if bank.tally() < 17:
        bank.add(shoe.draw())
        run_dealer(shoe, bank)


def strength(holder):
    if holder.tally() > 21:
        return 0
    if holder.tally() == 21 and len(holder.cards) == 2:
        return 22
    if holder.name == "Игрок" and holder.tally() < 21:
        return sum(min(c.rank, 10) for c in holder.cards)
    return holder.tally()


def play(shoe):
    you = hand("Игрок")
    bank = hand("Дилер")
    for holder in [you, bank] * 2:
        holder.add(shoe.draw())
    you.showHand()
    bank.showFirst()
    take_turn(shoe, you)
    if you.tally() < 21:
        run_dealer(shoe, bank)
    bank.showHand()
    if strength(you) > strength(bank):
        print("Вы выиграли!")
        return 1
    if strength(you) < strength(bank):
        print("Вы проиграли.")
        return -1
    print("Ничья.")
    return 0


def go_on():
    pick = input("Играем дальше? (д/н) ").strip().lower()
    if pick not in ["д", "н"]:
        return go_on()
    return pick == "д"


def main():
    results = []
    while not results or go_on():
        shoe = deck()
        shoe.shuffle()
        results.append(play(shoe))
        print("Победы:", results.count(1), "/ Поражения:", results.count(-1), "/ Ничьи:", results.count(0))


if __name__ == "__main__":
    main()
