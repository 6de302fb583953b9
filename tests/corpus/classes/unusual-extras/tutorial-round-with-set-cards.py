"""Blackjack for people who have never played. It opens with a short lesson."""

import random
import textwrap

# each step is (what the teacher says, the card you get next)
LESSON = [
    ("Get closer to 21 than the dealer without going over. Here is your first card.",
     ("Hearts", "Ace")),
    ("An ace is worth 11 while there is room for it. Here is your second.",
     ("Clubs", "5")),
    ("Taking another card is called a hit. Watch what a picture card does to the ace.",
     ("Spades", "King")),
    ("The ace shrank to 1 to save you. One more hit.",
     ("Diamonds", "4")),
]


class card:
    """One playing card."""

    def __init__(self, suit, rank):
        """Remember this card's suit and rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Return (do not print) a string that names the rank and suit."""
        return "{} of {}".format(self.rank, self.suit)


class deck:
    """A pack of playing cards."""

    def __init__(self):
        """Start with 52 different cards: 13 ranks in each of 4 suits."""
        numbers = [str(number) for number in range(2, 11)]
        self.undealt = []
        for rank in ["Ace"] + numbers + ["Jack", "Queen", "King"]:
            for suit in ["Hearts", "Clubs", "Spades", "Diamonds"]:
                self.undealt.append(card(suit, rank))

    def shuffle(self):
        """Put the cards in a random order."""
        random.shuffle(self.undealt)

    def draw(self):
        """Remove one card from the deck and return it."""
        top = self.undealt[-1]
        self.undealt.remove(top)
        return top


class hand:
    """The cards that the player or the dealer holds."""

    def __init__(self, owner="Player"):
        """Start with no cards, and remember whose hand this is."""
        self.label = "Your" if owner == "Player" else owner
        self.dealt = []

    def add(self, card):
        """Take one more card into this hand."""
        self.dealt.append(card)

    def showFirst(self):
        """Print the first card, and no other."""
        print(self.label, "first card:", self.dealt[0].cardInfo())

    def cardList(self):
        """Print every card in this hand."""
        print("  ".join(one.cardInfo() for one in self.dealt))

    def showHand(self):
        """Print the owner, then the cards, then the tally."""
        print(self.label, "hand:", end=" ")
        self.cardList()
        print(self.label, "tally:", self.tally())

    def tally(self):
        """Return the hand's value. Faces count 10, and each ace 11 or 1."""
        special = {"Ace": 1, "Jack": 10, "Queen": 10, "King": 10}
        values = [int(special.get(one.rank, one.rank)) for one in self.dealt]
        bonus = 10 if 1 in values and sum(values) <= 11 else 0
        return sum(values) + bonus


def teach(words):
    """Print a line from the teacher, wrapped and indented."""
    print(textwrap.fill(words, 60, initial_indent=">> ", subsequent_indent="   "))


def tutorial():
    """Walk through a practice hand that does not count in the score."""
    practice = hand()
    for words, (suit, rank) in LESSON:
        teach(words)
        input("(press Enter)")
        practice.add(card(suit, rank))
        practice.showHand()
    teach("That is a great hand, so you would stand. Then the dealer has to draw to 17.")
    teach("Lesson over. From here on it counts!")


def opening_deal(pack):
    """Give out and show the first four cards."""
    dealer, player = hand("Dealer"), hand()
    for seat in (dealer, player) * 2:
        seat.add(pack.draw())
    print("\ndealing new cards")
    dealer.showFirst()
    player.showHand()
    return dealer, player


def hit_until_stand(pack, player):
    """Take the player's moves."""
    move = None
    while move != "s" and player.tally() < 21:
        move = input("[H]it [S]tand: ").lower()
        if move == "h":
            drawn = pack.draw()
            print("You Draw:", drawn.cardInfo())
            player.add(drawn)
            player.showHand()
        elif move != "s":
            teach("H takes a card and S keeps what you have.")


def dealer_draws(pack, dealer):
    """Follow the dealer's fixed rule."""
    while dealer.tally() < 17:
        print("Dealer draws a card.")
        dealer.add(pack.draw())


def explain(mine, theirs):
    """Return the score column and the reason for it."""
    if mine > 21:
        return 1, "You lose, because you went over 21."
    if theirs > 21:
        return 0, "You win, because the dealer went over 21."
    if mine == theirs:
        return 2, "It's a draw, because the totals are equal."
    if mine > theirs:
        return 0, "You win, because your total is higher."
    return 1, "You lose, because your total is lower."


def play_one():
    """Run a real round and return its score column."""
    pack = deck()
    pack.shuffle()
    dealer, player = opening_deal(pack)
    hit_until_stand(pack, player)
    if player.tally() < 21:
        dealer_draws(pack, dealer)
    dealer.showHand()
    column, reason = explain(player.tally(), dealer.tally())
    print(reason)
    return column


def main():
    """Play rounds of Blackjack until the player quits."""
    if input("New to Blackjack? Take the tutorial (y/n): ").lower().startswith("y"):
        tutorial()
    board = [0, 0, 0]
    while True:
        board[play_one()] += 1
        print("Wins: {} Losses: {} Draws: {}".format(*board))
        if input("Hit [Q]uit or [C]ontinue: ").lower().startswith("q"):
            return


if __name__ == "__main__":
    main()
