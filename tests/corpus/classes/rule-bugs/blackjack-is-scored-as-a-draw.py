# Blackjack lab
import random

SUITS = ["Spades", "Hearts", "Diamonds", "Clubs"]
RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]
VALUES = {"A": 11, "2": 2, "3": 3, "4": 4, "5": 5, "6": 6, "7": 7,
          "8": 8, "9": 9, "10": 10, "J": 10, "Q": 10, "K": 10}


class card:
    def __init__(self, suit, rank):
        # save the suit and rank
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        # the name of the card
        return f"{self.rank} of {self.suit}"


class deck:
    def __init__(self):
        # make the 52 cards
        self.cards = []
        for rank in RANKS:
            self.cards += [card(suit, rank) for suit in SUITS]

    def shuffle(self):
        # shuffle them up
        random.shuffle(self.cards)

    def draw(self):
        # take one card out
        return self.cards.pop()


class hand:
    def __init__(self, owner="Player"):
        # starts off empty
        self.owner = owner
        self.cards = []

    def add(self, card):
        # add a card to the hand
        self.cards.append(card)

    def showFirst(self):
        # print just the first one
        print("  " + self.cards[0].cardInfo())

    def cardList(self):
        # print all the cards
        for item in self.cards:
            print("[" + item.cardInfo() + "]", end=" ")
        print()

    def showHand(self):
        # print everything about the hand
        print(self.owner + ":")
        self.cardList()
        print(f"Tally: {self.tally()}")

    def tally(self):
        # count the points
        total = sum(VALUES[item.rank] for item in self.cards)
        aces = [item.rank for item in self.cards].count("A")
        while total > 21 and aces > 0:
            total -= 10
            aces -= 1
        return total


def place_bet(stats):
    # asks for a bet the player can afford
    print("Credits:", stats["credits"])
    while True:
        text = input("How much do you bet? ")
        try:
            if 0 < float(text) <= stats["credits"]:
                return float(text)
        except ValueError:
            pass
        print("It has to be more than 0 and no more than your credits.")


def record(stats, rate, stake):
    # pays out and updates the score
    stats["credits"] += stake * rate
    if rate == 1:
        stats["wins"] += 1
    elif rate == -1:
        stats["losses"] += 1
    else:
        stats["draws"] += 1
    print(f"Wins = {stats['wins']}, Losses = {stats['losses']}, Draws = {stats['draws']}")


def payout_rate(player, dealer):
    # says who won and returns what the bet gets multiplied by
    natural = player.tally() == 21 and len(player.cards) == 2
    if natural and dealer.tally() != 21:
        print("BLACKJACK! You win!")
        return 1.5
    if player.tally() > 21 or player.tally() < dealer.tally() <= 21:
        print("The house wins.")
        return -1
    if player.tally() == dealer.tally() and (natural or player.tally() < 21):
        print("Push.")
        return 0
    print("You win!")
    return 1


def play_cards():
    # deals and plays both hands
    shoe = deck()
    shoe.shuffle()
    player = hand()
    dealer = hand("Dealer")
    for i in range(4):
        (dealer if i % 2 else player).add(shoe.draw())
    print("Dealer shows")
    dealer.showFirst()
    player.showHand()
    choice = ""
    while player.tally() < 21 and choice != "S":
        choice = input("H for hit, S for stand: ").upper()
        if choice == "H":
            player.add(shoe.draw())
            player.showHand()
    while choice == "S" and dealer.tally() < 17:
        dealer.add(shoe.draw())
    dealer.showHand()
    return player, dealer


def main():
    # the casino
    stats = {"credits": 200, "wins": 0, "losses": 0, "draws": 0}
    for_money = input("Turn betting on? (y/n) ").lower() == "y"
    while True:
        stake = place_bet(stats) if for_money else 0
        record(stats, payout_rate(*play_cards()), stake)
        if stats["credits"] <= 0:
            print("No credits left. Goodbye!")
            break
        if input("Stay at the table? (y/n) ").lower() == "n":
            break


if __name__ == "__main__":
    main()
