"""Blackjack with the betting stretch goal. Your credits are drawn as chips."""

import random

SUITS = ["Spades", "Hearts", "Diamonds", "Clubs"]
RANKS = ["Ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King"]
CHIPS = [(100, "black"), (25, "green"), (5, "red"), (1, "white")]
PAYS = {"blackjack": 1.5, "win": 1, "draw": 0, "loss": -1}


class card:
    """One playing card."""

    def __init__(self, suit, rank):
        """Remember this card's suit and rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Return a string like 'Queen of Hearts'."""
        return f"{self.rank} of {self.suit}"


class deck:
    """A pack of playing cards."""

    def __init__(self):
        """Start with 52 different cards."""
        self.cards = []
        for suit in SUITS:
            for rank in RANKS:
                self.cards.append(card(suit, rank))

    def shuffle(self):
        """Put the cards in a random order."""
        random.shuffle(self.cards)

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
        print(f"{self.owner} shows one card: {self.cards[0].cardInfo()}")

    def cardList(self):
        """Print every card in this hand."""
        print(", ".join(held.cardInfo() for held in self.cards))

    def showHand(self):
        """Print the owner, then the cards, then the tally."""
        print(f"{self.owner} hand: ", end="")
        self.cardList()
        print(f"{self.owner} tally: {self.tally()}")

    def tally(self):
        """Return the hand's value."""
        total = 0
        aces = 0
        for held in self.cards:
            if held.rank == "Ace":
                aces += 1
                total += 11
            elif held.rank in ("Jack", "Queen", "King"):
                total += 10
            else:
                total += int(held.rank)
        # turn aces into 1s, one at a time, until we fit
        while total > 21 and aces > 0:
            total -= 10
            aces -= 1
        return total


def show_chips(credits):
    """Print the credits as stacks of casino chips."""
    print(f"Credits: {credits:g}")
    left = int(credits)
    for worth, colour in CHIPS:
        count, left = divmod(left, worth)
        if count > 0:
            print(f"  {colour:>5} {'()' * min(count, 20)}")


def ask_bet(credits):
    """Keep asking until the bet is above 0 and at most the credits."""
    while True:
        try:
            bet = float(input("Your bet: "))
        except ValueError:
            print("That is not a number.")
            continue
        if 0 < bet <= credits:
            return bet
        print(f"Bet more than 0 and no more than {credits:g}.")


def deal(pack):
    """Return two new hands of two cards."""
    player, dealer = hand(), hand("Dealer")
    for _ in range(2):
        player.add(pack.draw())
        dealer.add(pack.draw())
    return player, dealer


def player_turn(pack, player):
    """Let the player hit until they stand, bust or reach 21."""
    while player.tally() < 21:
        move = input("[H]it [S]tand: ").strip().lower()
        if move == "s":
            return
        if move == "h":
            player.add(pack.draw())
            player.showHand()
        else:
            print("Please type H or S.")


def dealer_turn(pack, dealer):
    """Draw for the dealer while below 17."""
    while dealer.tally() < 17:
        print("Dealer draws a card.")
        dealer.add(pack.draw())


def judge(player, dealer):
    """Return the result and a message for it."""
    mine, theirs = player.tally(), dealer.tally()
    if mine > 21:
        return "loss", "Bust! You lose."
    if mine == 21 and len(player.cards) == 2:
        if theirs == 21:
            return "draw", "Two blackjacks, it's a draw."
        return "blackjack", "Blackjack! You win."
    if mine == 21 or theirs > 21 or mine > theirs:
        return "win", "You win!"
    if mine == theirs:
        return "draw", "It's a draw."
    return "loss", "You lose."


def play_round():
    """Play one round and return its result."""
    pack = deck()
    pack.shuffle()
    player, dealer = deal(pack)
    dealer.showFirst()
    player.showHand()
    player_turn(pack, player)
    if player.tally() < 21:
        dealer_turn(pack, dealer)
    dealer.showHand()
    result, message = judge(player, dealer)
    print(message)
    return result


def main():
    """Play rounds of Blackjack until the player quits or is broke."""
    betting = input("Play with betting? (y/n): ").strip().lower() == "y"
    credits = 200
    results = []
    while True:
        bet = 0
        if betting:
            show_chips(credits)
            bet = ask_bet(credits)
        results.append(play_round())
        credits += bet * PAYS[results[-1]]
        wins = results.count("win") + results.count("blackjack")
        print(f"Wins: {wins} Losses: {results.count('loss')} Draws: {results.count('draw')}")
        if credits <= 0:
            print("You have 0 credits. Game over.")
            break
        if input("[Q]uit or [C]ontinue: ").strip().lower() == "q":
            break
    if betting:
        show_chips(credits)


if __name__ == "__main__":
    main()
