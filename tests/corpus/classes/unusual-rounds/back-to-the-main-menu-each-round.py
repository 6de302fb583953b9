"""Blackjack with a main menu."""
import random

stats = {"wins": 0, "losses": 0, "draws": 0}


class card:
    def __init__(self, suit, rank):
        """make a card"""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """name of the card"""
        return f"{self.rank} of {self.suit}"

    def points(self):
        """value of the card, ace high"""
        special = {"Ace": 11, "King": 10, "Queen": 10, "Jack": 10}
        return special.get(self.rank, self.rank)


class deck:
    def __init__(self):
        """make the deck"""
        ranks = ["Ace", "King", "Queen", "Jack", 10, 9, 8, 7, 6, 5, 4, 3, 2]
        self.contents = []
        for suit in ("Spades", "Diamonds", "Clubs", "Hearts"):
            self.contents.extend(card(suit, rank) for rank in ranks)

    def shuffle(self):
        """shuffle the deck"""
        random.shuffle(self.contents)

    def draw(self):
        """take the first card"""
        return self.contents.pop(0)


class hand:
    def __init__(self, owner="Player"):
        """make a hand"""
        self.owner = owner
        self.contents = []

    def add(self, card):
        """add a card"""
        self.contents.append(card)

    def showFirst(self):
        """first card only"""
        print(f"{self.owner} is showing the {self.contents[0].cardInfo()}")

    def cardList(self):
        """all the cards"""
        for item in self.contents:
            print("\t" + item.cardInfo())

    def showHand(self):
        """everything about the hand"""
        print(f"{self.owner}'s hand:")
        self.cardList()
        print(f"\tValue: {self.tally()}")

    def tally(self):
        """value of the hand"""
        value = sum(item.points() for item in self.contents)
        for item in self.contents:
            if value > 21 and item.rank == "Ace":
                value -= 10
        return value


def rules():
    """print the rules"""
    print("Get closer to 21 than the dealer. If you bust you lose.")
    print("The dealer has to draw to 17.")


def finish(key, text):
    """say the result and count it"""
    stats[key] += 1
    print(text)
    print(f"{stats['wins']} wins, {stats['losses']} losses, {stats['draws']} draws")


def play():
    """one round"""
    cards = deck()
    cards.shuffle()
    user, dealer = hand(), hand("Dealer")
    for _ in range(2):
        dealer.add(cards.draw())
        user.add(cards.draw())
    dealer.showFirst()
    user.showHand()
    if user.tally() == 21 and dealer.tally() != 21:
        return finish("wins", "Blackjack! You won.")
    while user.tally() < 21:
        print("  H - Hit\n  S - Stand")
        option = input("Option: ").upper()
        if option == "S":
            break
        if option == "H":
            user.add(cards.draw())
            user.showHand()
    if user.tally() > 21:
        return finish("losses", "Busted. You lost.")
    while dealer.tally() <= 16:
        dealer.add(cards.draw())
    dealer.showHand()
    if user.tally() == dealer.tally():
        return finish("draws", "It is a draw.")
    if user.tally() < dealer.tally() <= 21:
        return finish("losses", "You lost.")
    return finish("wins", "You won.")


def main():
    """the menu"""
    while True:
        print("\n==== MAIN MENU ====\n  P - Play a round\n  R - Rules\n  Q - Quit")
        option = input("Option: ").upper()
        if option == "P":
            play()
        elif option == "R":
            rules()
        elif option == "Q":
            print("Goodbye")
            break
        else:
            print("Invalid option")


if __name__ == "__main__":
    main()
