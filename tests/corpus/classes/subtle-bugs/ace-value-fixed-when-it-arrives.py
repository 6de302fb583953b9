from random import randrange

NAMES = {1: "Ace", 11: "Jack", 12: "Queen", 13: "King"}


class card:
    def __init__(self, suit, rank):
        # Store the suit and the rank.
        self.suit, self.rank = suit, rank

    def cardInfo(self):
        # Give back the card's name as text.
        return f"{NAMES.get(self.rank, self.rank)} of {self.suit}"


class deck:
    def __init__(self):
        # Build the full pack.
        suits = ["Hearts", "Diamonds", "Clubs", "Spades"]
        self.pile = [card(suit, rank) for suit in suits for rank in range(1, 14)]

    def shuffle(self):
        # Mix up the cards.
        mixed = []
        while self.pile:
            mixed.append(self.pile.pop(randrange(len(self.pile))))
        self.pile = mixed

    def draw(self):
        # Take one card off the pack.
        return self.pile.pop(0)


class hand:
    def __init__(self, owner="Player"):
        # Begin with an owner and no cards.
        self.owner = owner
        self.cards = []

    def add(self, card):
        # Put a card in the hand.
        self.cards += [card]

    def showFirst(self):
        # Print only the first card.
        print(f"{self.owner} -> {self.cards[0].cardInfo()}, ???")

    def cardList(self):
        # Print all of the cards.
        print(", ".join(item.cardInfo() for item in self.cards))

    def showHand(self):
        # Print owner, cards and total.
        print(self.owner, end=" -> ")
        self.cardList()
        print(f"   Total {self.tally()}")

    def tally(self):
        # Work out what the hand is worth.
        points = 0
        for item in self.cards:
            if item.rank == 1:
                points += 11 if points <= 10 else 1
            else:
                points += min(item.rank, 10)
        return points


def player_turn(pack, me):
    # keep offering cards while there is room for one
    while me.tally() < 21 and input("Hit or stand? (h/s) ").lower() == "h":
        me.add(pack.draw())
        me.showHand()


def judge(me, house):
    # name the column of the scoreboard that this round goes in
    if me.tally() > 21:
        return "Losses"
    if me.tally() == 21:
        return "Draws" if house.tally() == 21 and len(house.cards) == 2 else "Wins"
    if house.tally() > 21 or me.tally() > house.tally():
        return "Wins"
    return "Draws" if me.tally() == house.tally() else "Losses"


def one_round():
    # deal and play both hands
    pack, me, house = deck(), hand(), hand("Dealer")
    pack.shuffle()
    for who in (me, house, me, house):
        who.add(pack.draw())
    house.showFirst()
    me.showHand()
    player_turn(pack, me)
    while me.tally() <= 21 and house.tally() < 17:
        house.add(pack.draw())
    house.showHand()
    return judge(me, house)


def main():
    # repeat rounds and keep the scoreboard
    board = {"Wins": 0, "Losses": 0, "Draws": 0}
    words = {"Wins": "You win!", "Losses": "You lose.", "Draws": "It's a draw."}
    while True:
        column = one_round()
        board[column] += 1
        print(words[column])
        print("  ".join(f"{key}: {board[key]}" for key in board))
        if input("Play again? (y/n) ").lower() == "n":
            break


if __name__ == "__main__":
    main()
