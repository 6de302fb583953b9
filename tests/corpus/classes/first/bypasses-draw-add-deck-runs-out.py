import random


class card:
    """One playing card."""

    def __init__(self, suit, rank):
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        return f"{self.rank} of {self.suit}"


class deck:
    """A pack of playing cards."""

    def __init__(self):
        self.cards = []
        for s in ["Hearts", "Diamonds", "Clubs", "Spades"]:
            for r in list(range(2, 11)) + ["Jack", "Queen", "King", "Ace"]:
                self.cards.append(card(s, r))

    def shuffle(self):
        random.shuffle(self.cards)

    def draw(self):
        self.cards.pop()


class hand:
    """The cards that the player or the dealer holds."""

    def __init__(self, owner="Player"):
        self.owner = owner
        self.cards = []

    def add(self, card):
        self.cards.append(card)

    def showFirst(self):
        print(self.cards[0].cardInfo())

    def cardList(self):
        for c in self.cards:
            print("-", c.cardInfo())

    def showHand(self):
        print(f"{self.owner} Hand")
        self.cardList()
        print(f"Value = {self.tally()}")

    def tally(self):
        val = 0
        aces = 0
        for c in self.cards:
            if c.rank == "Ace":
                aces += 1
            elif isinstance(c.rank, str):
                val += 10
            else:
                val += c.rank
        for a in range(aces):
            val += 11 if val <= 10 else 1
        return val


def main():
    """Play rounds of Blackjack until the player quits."""
    d = deck()
    random.shuffle(d.cards)
    score = [0, 0, 0]
    player = hand()
    dealer = hand("Dealer")
    while 1:
        # player.add(d.draw())
        player.cards = [d.cards.pop(), d.cards.pop()]
        dealer.cards = [d.cards.pop(), d.cards.pop()]
        print("\nDealer is showing the", dealer.cards[0].cardInfo())
        player.showHand()
        while player.tally() <= 21:
            act = input("What do you do? [hit/stay] ").lower()
            if act == "hit":
                player.cards.append(d.cards.pop())
                player.showHand()
            elif act == "stay":
                break
            else:
                print("Not an option")
        if player.tally() > 21:
            print("Bust. Dealer wins!")
        else:
            while dealer.tally() < 17:
                dealer.cards.append(d.cards.pop())
            dealer.showHand()
            if dealer.tally() > 21 or dealer.tally() < player.tally():
                print("You win!")
                score[0] += 1
            elif dealer.tally() > player.tally():
                print("Dealer wins!")
                score[1] += 1
            else:
                print("Push!")
                score[2] += 1
        print(f"Wins {score[0]} / Losses {score[1]} / Draws {score[2]}")
        if input("Deal again? [y/n] ").lower() == "n":
            return


if __name__ == "__main__":
    main()
