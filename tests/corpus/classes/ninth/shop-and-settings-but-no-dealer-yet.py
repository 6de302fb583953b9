"""Blackjack Tycoon

Plan: earn coins at the table -> buy card skins in the shop -> unlock the VIP room.
NOTE: ran out of time, the shop works but the end of the round doesn't yet.
"""
import random

SKINS = {
    "classic": {"price": 0, "left": "[", "right": "]"},
    "round": {"price": 40, "left": "(", "right": ")"},
    "royal": {"price": 300, "left": "<<", "right": ">>"},
}
profile = {"coins": 50, "skin": "classic", "owned": ["classic"]}


class card:
    """One playing card."""

    def __init__(self, suit, rank):
        """Remember this card's suit and rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """The card's name wrapped in the current skin."""
        skin = SKINS[profile["skin"]]
        return f"{skin['left']}{self.rank} of {self.suit}{skin['right']}"


class deck:
    """A pack of playing cards."""

    def __init__(self):
        """Start with 52 different cards: 13 ranks in each of 4 suits."""
        ranks = ["Ace"] + [str(n) for n in range(2, 11)] + ["Jack", "Queen", "King"]
        self.cards = []
        for suit in ("Diamonds", "Clubs", "Hearts", "Spades"):
            self.cards.extend(card(suit, rank) for rank in ranks)

    def shuffle(self):
        """Put the cards in a random order."""
        self.cards.sort(key=lambda _: random.random())

    def draw(self):
        """Remove one card from the deck and return it."""
        return self.cards.pop()


class hand:
    """The cards that the player or the dealer holds."""

    def __init__(self, owner="Player"):
        """Start with no cards, and remember whose hand this is."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Take one more card into this hand."""
        self.cards.append(card)

    def showFirst(self):
        """Print the first card, and no other."""
        print(self.cards[0].cardInfo())

    def cardList(self):
        """Print every card in this hand."""
        print(*[item.cardInfo() for item in self.cards])

    def showHand(self):
        """Print the owner, then the cards, then the tally."""
        pass

    def tally(self):
        """Return the hand's value. Faces count 10, and each ace 11 or 1."""
        value = 0
        for item in self.cards:
            if item.rank.isnumeric():
                value += int(item.rank)
            elif item.rank == "Ace":
                value += 11  # TODO soft/hard
            else:
                value += 10
        return value


def shop():
    """Buy or equip a skin."""
    for name, skin in SKINS.items():
        print(f"  {name:8} {'owned' if name in profile['owned'] else skin['price']}")
    wanted = input("Which skin? ").lower()
    if wanted not in SKINS:
        print("We don't sell that.")
    elif wanted in profile["owned"]:
        profile["skin"] = wanted
    elif SKINS[wanted]["price"] > profile["coins"]:
        print("Too expensive.")
    else:
        profile["coins"] -= SKINS[wanted]["price"]
        profile["owned"].append(wanted)
        profile["skin"] = wanted


def settings():
    print("Coming soon")


def table():
    """Play a hand."""
    pack = deck()
    pack.shuffle()
    player, dealer = hand(), hand("Dealer")
    for who in (player, dealer, player, dealer):
        who.add(pack.draw())
    print("Dealer: ", end="")
    dealer.showFirst()
    while True:
        print(f"You ({player.tally()}): ", end="")
        player.cardList()
        if player.tally() > 21:
            print("Bust! You lose.")
            return
        move = input("[h]it or [s]tand? ").lower()
        if move == "h":
            player.add(pack.draw())
        elif move == "s":
            break
    # TODO dealer AI
    # TODO payout(player, dealer)
    # TODO stats screen
    print("(the dealer is on a break)")


def main():
    """Main menu."""
    screens = {"p": table, "b": shop, "o": settings}
    while True:
        print(f"\nBLACKJACK TYCOON - {profile['coins']} coins")
        pick = input("[p]lay  [b]uy skins  [o]ptions  [q]uit: ").lower()
        if pick == "q":
            break
        if pick in screens:
            screens[pick]()


if __name__ == "__main__":
    main()
