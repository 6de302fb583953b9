"""Blackjack that keeps a results sheet."""
import random


class card:
    def __init__(self, suit, rank):
        """Card with a suit and a rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Rank of suit."""
        return self.rank + " of " + self.suit


class deck:
    def __init__(self):
        """Deck with every card once."""
        ranks = "Ace/2/3/4/5/6/7/8/9/10/Jack/Queen/King".split("/")
        self.cards = []
        for suit in "Spades/Hearts/Diamonds/Clubs".split("/"):
            for rank in ranks:
                self.cards.append(card(suit, rank))

    def shuffle(self):
        """Random order."""
        random.shuffle(self.cards)

    def draw(self):
        """First card of the list."""
        return self.cards.pop(0)


class hand:
    def __init__(self, owner="Player"):
        """Hand with no cards."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """One card more."""
        self.cards.append(card)

    def showFirst(self):
        """The card you may see."""
        print(self.owner, "reveals", self.cards[0].cardInfo())

    def cardList(self):
        """The cards in a row."""
        print(", ".join(entry.cardInfo() for entry in self.cards), end="")

    def showHand(self):
        """The owner, the row and the total."""
        print(self.owner, "holds ", end="")
        self.cardList()
        print(" for", self.tally())

    def tally(self):
        """The total with aces sorted out."""
        total, high_aces = 0, 0
        for entry in self.cards:
            if entry.rank[0] in "JQK":
                total += 10
            elif entry.rank[0] == "A":
                total += 11
                high_aces += 1
            else:
                total += int(entry.rank)
        while high_aces != 0 and total > 21:
            high_aces -= 1
            total -= 10
        return total


def play(row):
    """Play a round and fill in the totals."""
    pack = deck()
    pack.shuffle()
    player, dealer = hand(), hand("Dealer")
    for seat in (player, dealer, player, dealer):
        seat.add(pack.draw())
    dealer.showFirst()
    player.showHand()
    dealt_21 = player.tally() == 21
    while player.tally() < 21:
        choice = input("(h)it or (s)tand? ").lower()
        if choice == "h":
            player.add(pack.draw())
            player.showHand()
        elif choice == "s":
            break
    while dealer.tally() < 17 and player.tally() <= 21 and not dealt_21:
        dealer.add(pack.draw())
    dealer.showHand()
    row["player"] = player.tally()
    row["dealer"] = dealer.tally()


def judge(row):
    """Fill in the result."""
    if row["player"] > 21 or row["player"] < row["dealer"] <= 21:
        row["result"] = "loss"
        print("You lose this round.")
    elif row["player"] == row["dealer"]:
        row["result"] = "draw"
        print("This round is a draw.")
    else:
        row["result"] = "win"
        print("You win this round.")


def print_sheet(sheet):
    """Print each row and the totals."""
    print("\n #  You  Dealer  Result")
    for number, row in enumerate(sheet, 1):
        print(f"{number:2}  {row['player']:3}  {row['dealer']:6}  {row['result']}")
    results = [row["result"] for row in sheet]
    print("Wins:", results.count("win"), "Losses:", results.count("loss"),
          "Draws:", results.count("draw"))


def main():
    """Add a row to the sheet for every round."""
    sheet = []
    row = {"player": 0, "dealer": 0, "result": ""}
    while True:
        play(row)
        judge(row)
        sheet.append(row)
        print_sheet(sheet)
        if input("(c)ontinue or (q)uit? ").lower() == "q":
            break


if __name__ == "__main__":
    main()
