"""Blackjack at the Lucky Snake Casino.

Extras: main menu, ASCII cards, optional betting.
"""

import random

SUITS = {"Spades": "♠", "Hearts": "♥", "Diamonds": "♦", "Clubs": "♣"}
RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]
CARD_BACK = ["┌─────┐", "│░░░░░│", "│░░░░░│", "│░░░░░│", "└─────┘"]
STARTING_CREDITS = 100

# outcome -> (message, column on the scoreboard, how many bets it pays)
OUTCOMES = {
    "natural": ("BLACKJACK! You win!", "Wins", 1.5),
    "win": ("You win!", "Wins", 1),
    "dealer bust": ("The dealer busts. You win!", "Wins", 1),
    "bust": ("Bust! You lose.", "Losses", -1),
    "lose": ("The dealer wins.", "Losses", -1),
    "push": ("Push, nobody takes this one.", "Draws", 0),
}


class card:
    """One playing card."""

    def __init__(self, suit, rank):
        """Remember this card's suit and rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Return something like 'K of Spades'."""
        return f"{self.rank} of {self.suit}"

    def picture(self):
        """Return the five rows of text that draw this card."""
        return ["┌─────┐",
                f"│{self.rank:<5}│",
                f"│  {SUITS[self.suit]}  │",
                f"│{self.rank:>5}│",
                "└─────┘"]


def print_side_by_side(pictures):
    """Print several card pictures next to each other."""
    # zip(*...) gives row 0 of every card, then row 1 of every card, and so on
    for row in zip(*pictures):
        print(" ".join(row))


class deck:
    """A pack of playing cards."""

    def __init__(self):
        """Start with 52 different cards."""
        self.cards = [card(suit, rank) for suit in SUITS for rank in RANKS]

    def shuffle(self):
        """Put the cards in a random order."""
        random.shuffle(self.cards)

    def draw(self):
        """Remove the top card and return it."""
        return self.cards.pop()


class hand:
    """The cards that the player or the dealer holds."""

    def __init__(self, owner="Player"):
        """Start with no cards."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Take one more card into this hand."""
        self.cards.append(card)

    def showFirst(self):
        """Draw the first card next to a face-down one."""
        print(f"{self.owner} shows:")
        print_side_by_side([self.cards[0].picture(), CARD_BACK])

    def cardList(self):
        """Draw every card face up."""
        print_side_by_side([held.picture() for held in self.cards])

    def showHand(self):
        """Print the owner, the cards and the tally."""
        print(f"{self.owner}'s hand:")
        self.cardList()
        print(f"Total: {self.tally()}")

    def tally(self):
        """Return the best value of the hand."""
        total = 0
        for held in self.cards:
            if held.rank == "A":
                total += 1
            elif held.rank in ("J", "Q", "K"):
                total += 10
            else:
                total += int(held.rank)
        # only one ace can ever be 11, because two would already make 22
        if total <= 11 and any(held.rank == "A" for held in self.cards):
            total += 10
        return total

    def isNatural(self):
        """Tell whether this is 21 on two cards."""
        return len(self.cards) == 2 and self.tally() == 21


def choose(prompt, allowed):
    """Keep asking until the answer starts with an allowed character."""
    while True:
        answer = input(prompt).strip().lower()[:1]
        if answer in allowed:
            return answer
        print("Please type one of:", ", ".join(allowed))


class Table:
    """One sitting at the table, with its score and credits."""

    def __init__(self, betting):
        """Sit down with a clean scoreboard."""
        self.betting = betting
        self.credits = STARTING_CREDITS
        self.score = {"Wins": 0, "Losses": 0, "Draws": 0}

    def ask_bet(self):
        """Return a bet above 0 that the player can afford."""
        while True:
            try:
                bet = float(input(f"You have {self.credits:g} credits. Your bet: "))
            except ValueError:
                print("Numbers only, please.")
                continue
            if 0 < bet <= self.credits:
                return bet
            print("The table can't accept that bet.")

    def deal(self):
        """Open a new deck and give out two cards each."""
        self.pack = deck()
        self.pack.shuffle()
        self.player = hand()
        self.dealer = hand("Dealer")
        for _ in range(2):
            self.player.add(self.pack.draw())
            self.dealer.add(self.pack.draw())

    def player_turn(self):
        """Offer cards until the player stands or reaches 21 or more."""
        while self.player.tally() < 21:
            if choose("(H)it or (S)tand? ", ["h", "s"]) == "s":
                return
            self.player.add(self.pack.draw())
            self.player.showHand()

    def dealer_turn(self):
        """Draw to 17 if there is still something to play for, then reveal."""
        if self.player.tally() <= 21 and not self.player.isNatural():
            while self.dealer.tally() < 17:
                self.dealer.add(self.pack.draw())
        self.dealer.showHand()

    def outcome(self):
        """Return the key in OUTCOMES for this round."""
        mine, theirs = self.player.tally(), self.dealer.tally()
        if mine > 21:
            return "bust"
        if self.player.isNatural():
            return "push" if self.dealer.isNatural() else "natural"
        if self.dealer.isNatural():
            return "lose"
        if theirs > 21:
            return "dealer bust"
        if mine == theirs:
            return "push"
        return "win" if mine > theirs else "lose"

    def settle(self, outcome, bet):
        """Announce the result, pay the bet and show the scoreboard."""
        message, column, payout = OUTCOMES[outcome]
        self.score[column] += 1
        self.credits += bet * payout
        print(message)
        print(" | ".join(f"{name}: {count}" for name, count in self.score.items()))
        if self.betting:
            print(f"Credits: {self.credits:g}")

    def run(self):
        """Play until the player leaves or is broke."""
        while True:
            bet = self.ask_bet() if self.betting else 0
            self.deal()
            self.dealer.showFirst()
            self.player.showHand()
            self.player_turn()
            self.dealer_turn()
            self.settle(self.outcome(), bet)
            if self.credits <= 0:
                print("You are out of credits. Security will show you the door.")
                return
            if choose("Another round? (y/n) ", ["y", "n"]) == "n":
                return


def main():
    """Show the menu and start a table."""
    print("*** THE LUCKY SNAKE CASINO ***")
    while True:
        print("1) Play\n2) How to play\n3) Exit")
        option = choose("Select: ", ["1", "2", "3"])
        if option != "2":
            break
        print("Get closer to 21 than the dealer without going over. Aces are 1 or 11.")
    if option == "1":
        Table(choose("Play with bets? (y/n) ", ["y", "n"]) == "y").run()
    print("Come back soon!")


if __name__ == "__main__":
    main()
