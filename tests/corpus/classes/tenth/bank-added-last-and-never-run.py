"""Blackjack + bank + achievements"""

import random

# score and money live up here so every function can see them
bank = 250
history = []
unlocked = set()


class card:
    """One playing card."""

    def __init__(self, suit, rank):
        """Remember this card's suit and rank."""
        self.info = {"suit": suit, "rank": rank}

    def cardInfo(self):
        """Return (do not print) a string that names the rank and suit."""
        return "{rank} of {suit}".format(**self.info)


class deck:
    """A pack of playing cards."""

    def __init__(self):
        """Start with 52 different cards: 13 ranks in each of 4 suits."""
        self.cards = []
        for suit in ["Spades♠", "Hearts♥", "Clubs♣", "Diamonds♦"]:
            for rank in [2, 3, 4, 5, 6, 7, 8, 9, 10, "Jack", "Queen", "King", "Ace"]:
                self.cards.insert(0, card(suit, rank))

    def shuffle(self):
        """Put the cards in a random order."""
        for riffle in range(7):  # 7 shuffles is the proven amount
            random.shuffle(self.cards)

    def draw(self):
        """Remove one card from the deck and return it."""
        return self.cards.pop()


class hand:
    """The cards that the player or the dealer holds."""

    def __init__(self, owner="Player"):
        """Start with no cards, and remember whose hand this is."""
        self.cards = list()
        self.owner = owner

    def add(self, card):
        """Take one more card into this hand."""
        self.cards.append(card)

    def showFirst(self):
        """Print the first card, and no other."""
        print(self.owner, "shows one card:", self.cards[0].cardInfo())

    def cardList(self):
        """Print every card in this hand."""
        print(" | ".join(each.cardInfo() for each in self.cards))

    def showHand(self):
        """Print the owner, then the cards, then the tally."""
        print(self.owner, "hand: ", end="")
        self.cardList()
        print(self.owner, "tally:", self.tally())

    def tally(self):
        """Return the hand's value. Faces count 10, and each ace 11 or 1."""
        ranks = [each.info["rank"] for each in self.cards]
        low = 0
        for rank in ranks:
            low += rank if type(rank) == int else (1 if rank == "Ace" else 10)
        high = low + 10 * min(1, ranks.count("Ace"))
        return low if high > 21 else high


def get_wager():
    """Keep asking until the wager is OK."""
    text = input(f"Bank: {bank} chips. Bet how many? ")
    if text.isdecimal() and 1 <= int(text) <= bank:
        return int(text)
    print("Can't bet that.")
    return get_wager()


def play_cards():
    """Deal and play both hands, then give them back."""
    pack = deck()
    pack.shuffle()
    player, dealer = hand(), hand("Dealer")
    for who in (dealer, player, dealer, player):
        who.add(pack.draw())
    dealer.showFirst()
    player.showHand()
    while player.tally() < 21:
        key = input("[H]it [S]tand: ").lower()
        if key == "h":
            player.add(pack.draw())
            player.showHand()
        elif key == "s":
            while dealer.tally() <= 17:  # dealer draws up to 17
                dealer.add(pack.draw())
            break
    dealer.showHand()
    return player, dealer


def who_won(player, dealer):
    """Gives 'win', 'lose' or 'draw'."""
    if player.tally() > 21:
        return "lose"
    elif player.tally() == dealer.tally():
        return "draw"
    elif player.tally() < dealer.tally() < 22:
        return "lose"
    return "win"


def pay(result, wager):
    """Move the chips."""
    if result == "win":
        bank += wager
    elif result == "lose":
        bank -= wager


def achievements(player):
    """Pop up a badge the first time something cool happens."""
    badges = {"Hat Trick": history[-3:] == ["win"] * 3, "Collector": len(player.cards) >= 6}
    for badge, earned in badges.items():
        if earned and badge not in unlocked:
            unlocked.add(badge)
            print("** Achievement unlocked:", badge, "**")


def main():
    """Play rounds of Blackjack until the player quits."""
    while bank > 0:
        wager = get_wager()
        player, dealer = play_cards()
        result = who_won(player, dealer)
        pay(result, wager)
        history.append(result)
        print("It's a draw." if result == "draw" else f"You {result}!")
        print("Wins:", history.count("win"), "Losses:", history.count("lose"), "Draws:", history.count("draw"))
        achievements(player)
        if input("[Q]uit or [C]ontinue: ").lower() == "q":
            break


if __name__ == "__main__":
    main()
