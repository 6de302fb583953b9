"""Blackjack using functions"""

import random


def make_deck():
    """Builds and shuffles a list of cards."""
    new_deck = []
    for suit in ["S", "H", "D", "C"]:
        for rank in ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]:
            new_deck.append(rank + suit)
    random.shuffle(new_deck)
    return new_deck


def count_hand(cards):
    """Works out how much a hand is worth."""
    count = 0
    soft = 0
    for name in cards:
        if name[0] == "A":
            count += 11
            soft += 1
        elif name[0] in "JQK":
            count += 10
        else:
            count += int(name[0])
    while soft and count > 21:
        count -= 10
        soft -= 1
    return count


def show(label, cards):
    """Displays a hand."""
    print(label, *cards, "  value:", count_hand(cards))


def player_goes(pile, cards):
    """Asks for hits."""
    while count_hand(cards) < 21:
        option = int(input("1) Hit\n2) Stand\nSelect an option: "))
        if option == 2:
            break
        cards.append(pile.pop())
        show("Your cards:", cards)


def dealer_goes(pile, cards):
    """Dealer takes cards up to 17."""
    while count_hand(cards) < 17:
        cards.append(pile.pop())
    show("Dealer cards:", cards)


def compare(yours, dealers):
    """Figures out the outcome."""
    if dealers > 21:
        return "Win"
    if yours > 21:
        return "Loss"
    if yours == dealers:
        return "Draw"
    return "Win" if yours > dealers else "Loss"


def main():
    """Main program."""
    history = {"Win": 0, "Loss": 0, "Draw": 0}
    option = 1
    while option == 1:
        pile = make_deck()
        yours = [pile.pop(), pile.pop()]
        dealers = [pile.pop(), pile.pop()]
        print("Dealer cards:", dealers[0], "XX")
        show("Your cards:", yours)
        player_goes(pile, yours)
        dealer_goes(pile, dealers)
        outcome = compare(count_hand(yours), count_hand(dealers))
        print("Result:", outcome)
        history[outcome] += 1
        for key in history:
            print(f"{key:>6}: {history[key]}")
        option = int(input("1) New round\n2) Exit\nSelect an option: "))


if __name__ == "__main__":
    main()
