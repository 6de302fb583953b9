"""Blackjack: one player against the dealer, at the console."""

import random

SUITS = ["Clubs", "Diamonds", "Hearts", "Spades"]
RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King", "Ace"]


class card:
    """One playing card."""

    def __init__(self, suit, rank):
        """Remember this card's suit and rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Return (do not print) a string that names the rank and suit."""
        return str(self.rank) + " of " + str(self.suit)


class deck:
    """A pack of playing cards."""

    def __init__(self):
        """Start with 52 different cards: 13 ranks in each of 4 suits."""
        self.cards = []
        for rank in RANKS:
            self.cards += [card(suit, rank) for suit in SUITS]

    def shuffle(self):
        """Put the cards in a random order."""
        random.shuffle(self.cards)

    def draw(self):
        """Remove one card from the deck and return it."""
        return self.cards.pop(0)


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
        for held in self.cards:
            print("[" + held.cardInfo() + "]", end=" ")
        print()

    def showHand(self):
        """Print the owner, then the cards, then the tally."""
        print(self.owner, "has")
        self.cardList()
        print("Value:", self.tally())

    def tally(self):
        """Return the hand's value. Faces count 10, and each ace 11 or 1."""
        total = 0
        aces = 0
        for held in self.cards:
            if held.rank == "Ace":
                aces += 1
                total += 11
            elif held.rank in ["Jack", "Queen", "King"]:
                total += 10
            else:
                total += int(held.rank)
        while total > 21 and aces > 0:
            total -= 10
            aces -= 1
        return total


def deal(pack):
    """Give two cards to each side and return the two hands."""
    player = hand()
    dealer = hand("Dealer")
    for _ in range(2):
        dealer.add(pack.draw())
        player.add(pack.draw())
    return player, dealer


def player_turn(pack, player):
    """Let the player hit until they stand or reach 21 or more."""
    while player.tally() < 21:
        choice = input("[H]it [S]tand: ").strip().lower()
        if choice == "h":
            new_card = pack.draw()
            print("You Draw:", new_card.cardInfo())
            player.add(new_card)
            player.showHand()
        elif choice == "s":
            return


def dealer_turn(pack, dealer):
    """Draw for the dealer up to 17."""
    while dealer.tally() < 17:
        print("Dealer draws a card.")
        dealer.add(pack.draw())
    dealer.showHand()


def compare(mine, theirs):
    """Say who won once both sides have stood."""
    if theirs > 21 or mine > theirs:
        print("You win!")
        return "win"
    if mine == theirs:
        print("It's a draw, you both have", mine)
        return "draw"
    print("Dealer wins.")
    return "loss"


def play_round():
    """Play one round and return its result."""
    pack = deck()
    pack.shuffle()
    print("dealing new cards")
    player, dealer = deal(pack)
    print("Dealer shows one card:")
    dealer.showFirst()
    player.showHand()
    if player.tally() == 21:
        print("Blackjack! You win!")
        return "win"
    player_turn(pack, player)
    if player.tally() > 21:
        print("Bust! You lose.")
        return "loss"
    if player.tally() == 21:
        print("Exactly 21, you win!")
        return "win"
    dealer_turn(pack, dealer)
    return compare(player.tally(), dealer.tally())


def main():
    """Play rounds of Blackjack until the player quits."""
    score = {"win": 0, "loss": 0, "draw": 0}
    answer = "c"
    while answer != "q":
        score[play_round()] += 1
        print(f"Wins: {score['win']} Losses: {score['loss']} Draws: {score['draw']}")
        answer = ""
        while answer not in ("q", "c"):
            answer = input("Hit [Q]uit or [C]ontinue: ").strip().lower()


if __name__ == "__main__":
    main()
