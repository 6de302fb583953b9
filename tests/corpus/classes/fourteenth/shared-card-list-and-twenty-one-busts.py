import random


class card:
    suit = ""
    rank = ""

    def __init__(self, suit, rank):
        # Fill in the fields
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        # Rank first and suit second
        return f"{self.rank} of {self.suit}"


class deck:
    suits = ["Clubs", "Hearts", "Spades", "Diamonds"]
    ranks = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King", "Ace"]
    cards = []

    def __init__(self):
        # One of each
        for rank in self.ranks:
            for suit in self.suits:
                self.cards.append(card(suit, rank))

    def shuffle(self):
        # Library does it for us
        random.shuffle(self.cards)

    def draw(self):
        # Top of the deck is index 0
        return self.cards.pop(0)


class hand:
    owner = ""
    cards = []

    def __init__(self, owner="Player"):
        # Fill in the fields
        self.owner = owner
        self.cards = []

    def add(self, card):
        # Grow the hand
        self.cards.append(card)

    def showFirst(self):
        # Keeps the other card secret
        print(f"{self.owner} >>> {self.cards[0].cardInfo()}, ???")

    def cardList(self):
        # Names separated by commas
        names = []
        for entry in self.cards:
            names.append(entry.cardInfo())
        print(", ".join(names))

    def showHand(self):
        # Everything at once
        print(f"{self.owner} >>> ", end="")
        self.cardList()
        print(f"Tally >>> {self.tally()}")

    def tally(self):
        # The position in the ranks list gives the value
        result = 0
        spare = 0
        for entry in self.cards:
            result += min(deck.ranks.index(entry.rank) + 2, 10)
            if entry.rank == "Ace":
                result += 1
                spare += 10
        while spare and result > 21:
            result -= 10
            spare -= 10
        return result


def still_in(someone):
    # Whether this hand can carry on
    return someone.tally() < 21


def offer_cards(pile, player):
    # Player goes first
    while still_in(player):
        command = input("Command (hit, stand): ").strip().lower()
        if command == "stand":
            return
        if command != "hit":
            print("Unknown command")
            continue
        player.add(pile.draw())
        player.showHand()


def result_of(pile, player, dealer):
    # Dealer goes second and then we compare
    if not still_in(player):
        return "lose"
    while dealer.tally() < 17:
        dealer.add(pile.draw())
    dealer.showHand()
    if not still_in(dealer) or player.tally() > dealer.tally():
        return "win"
    return "draw" if player.tally() == dealer.tally() else "lose"


def main():
    # Rounds until quit
    totals = {"win": 0, "lose": 0, "draw": 0}
    command = "play"
    while command != "quit":
        print(f"\n##### Round {sum(totals.values()) + 1} #####")
        pile = deck()
        pile.shuffle()
        player = hand()
        dealer = hand("Dealer")
        for receiver in (dealer, player) * 2:
            receiver.add(pile.draw())
        dealer.showFirst()
        player.showHand()
        offer_cards(pile, player)
        result = result_of(pile, player, dealer)
        totals[result] += 1
        print(f"You {result}!")
        print("Wins {win} | Losses {lose} | Draws {draw}".format(**totals))
        command = input("Command (play, quit): ").strip().lower()


if __name__ == "__main__":
    main()
