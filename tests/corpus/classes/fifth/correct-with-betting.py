"""Blackjack lab, week 6.

I did the betting stretch goal. Say no at the start for the normal game.
"""
import random

SUITS = {"Spades": "♠", "Hearts": "♥", "Diamonds": "♦", "Clubs": "♣"}
POINTS = {"Ace": 1, "2": 2, "3": 3, "4": 4, "5": 5, "6": 6, "7": 7, "8": 8,
          "9": 9, "10": 10, "Jack": 10, "Queen": 10, "King": 10}
STARTING_CREDITS = 200


class Card:
    """One playing card."""

    def __init__(self, suit, rank):
        """Store the suit and the rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Give back text like 'Queen of Hearts'."""
        return f"{self.rank} of {self.suit} {SUITS.get(self.suit, '')}"


class Deck:
    """A pack of playing cards."""

    def __init__(self):
        """Build one card for every suit and rank."""
        self.pile = [Card(suit, rank) for suit in SUITS for rank in POINTS]

    def shuffle(self):
        """Mix up the pile."""
        random.shuffle(self.pile)

    def draw(self):
        """Take the top card off the pile and return it."""
        return self.pile.pop(0)


class Hand:
    """The cards one person is holding."""

    def __init__(self, owner="Player"):
        """Start out empty."""
        self.owner = owner
        self.held = []

    def add(self, card):
        """Put a card in the hand."""
        self.held.append(card)

    def showFirst(self):
        """Print only the face up card."""
        print(f"{self.owner} is showing the {self.held[0].cardInfo()}")

    def cardList(self):
        """Print the cards, one on each line."""
        for card in self.held:
            print("   -", card.cardInfo())

    def showHand(self):
        """Print the owner, cards and total."""
        print(f"{self.owner} has:")
        self.cardList()
        print(f"   worth {self.tally()}")

    def tally(self):
        """Return the best total for this hand."""
        total = sum(POINTS[card.rank] for card in self.held)
        # Two aces at 11 would be 22, so only one can ever be bumped up
        if total <= 11 and any(card.rank == "Ace" for card in self.held):
            total += 10
        return total

    def isNatural(self):
        """True for 21 on the first two cards."""
        return len(self.held) == 2 and self.tally() == 21


def ask_yes_no(question):
    """Keep asking until the answer is yes or no. Return True for yes."""
    while True:
        answer = input(question + " (yes/no) ").strip().lower()
        if answer in ("y", "yes"):
            return True
        if answer in ("n", "no"):
            return False
        print("Sorry, I only understand yes or no.")


def ask_bet(credits):
    """Keep asking until the bet is one the player can afford."""
    while True:
        try:
            bet = float(input(f"You have {credits:g} credits. Your bet: "))
        except ValueError:
            print("That is not a number.")
            continue
        if 0 < bet <= credits:
            return bet
        print("The bet has to be above 0 and no more than you have.")


def deal(pack):
    """Return the two starting hands."""
    player, dealer = Hand(), Hand("Dealer")
    for _ in range(2):
        player.add(pack.draw())
        dealer.add(pack.draw())
    return player, dealer


def player_turn(pack, player):
    """Offer cards until the player stops or gets to 21 or more."""
    while player.tally() < 21 and ask_yes_no("Would you like another card?"):
        player.add(pack.draw())
        player.showHand()


def dealer_turn(pack, dealer):
    """Draw for the dealer up to 17."""
    while dealer.tally() < 17:
        dealer.add(pack.draw())


def judge(player, dealer):
    """Return 'natural', 'win', 'loss' or 'draw'."""
    if player.isNatural():
        return "draw" if dealer.isNatural() else "natural"
    # The player's bust has to be checked before the dealer's
    if player.tally() > 21 or dealer.isNatural():
        return "loss"
    if dealer.tally() > 21 or player.tally() > dealer.tally():
        return "win"
    return "draw" if player.tally() == dealer.tally() else "loss"


def play_round():
    """Play one round with a new deck and return how it ended."""
    pack = Deck()
    pack.shuffle()
    player, dealer = deal(pack)
    print("\n" + "~" * 36)
    dealer.showFirst()
    player.showHand()
    player_turn(pack, player)
    if player.tally() <= 21 and not player.isNatural():
        dealer_turn(pack, dealer)
    dealer.showHand()
    return judge(player, dealer)


def report(result, record):
    """Announce the result, count it, and print the record."""
    messages = {"natural": "Blackjack! You take the round.", "win": "You take the round.",
                "loss": "The house takes the round.", "draw": "Push, nobody wins."}
    print(messages[result])
    record["win" if result == "natural" else result] += 1
    print(f"Record: {record['win']} won, {record['loss']} lost, {record['draw']} drawn")


def main():
    """Run rounds until the player leaves or is broke."""
    payout = {"natural": 1.5, "win": 1, "draw": 0, "loss": -1}
    record = {"win": 0, "loss": 0, "draw": 0}
    credits = STARTING_CREDITS
    betting = ask_yes_no("Do you want to play with betting?")
    while True:
        bet = ask_bet(credits) if betting else 0  # a bet of 0 changes nothing
        result = play_round()
        report(result, record)
        credits += bet * payout[result]
        if betting:
            print(f"Credits: {credits:g}")
        if credits <= 0 or not ask_yes_no("Stay for another round?"):
            break
    print("Good night!")


if __name__ == "__main__":
    main()
