"""Blackjack with players, bets, five-card Charlie and one persistent deck."""

import random

START_CREDITS = 500.0
SUITS = {"Spades": "♠", "Hearts": "♥", "Clubs": "♣", "Diamonds": "♦"}
RANKS = {"Ace": 11, "2": 2, "3": 3, "4": 4, "5": 5, "6": 6, "7": 7, "8": 8,
         "9": 9, "10": 10, "Jack": 10, "Queen": 10, "King": 10}


class card:
    """One playing card."""

    def __init__(self, suit, rank):
        """Set up a card from its suit and rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Return the name, with the little picture of the suit."""
        return f"{self.rank} of {self.suit}{SUITS.get(self.suit, '')}"


class deck:
    """A deck with a discard tray."""

    def __init__(self):
        """Begin with 52 cards to draw."""
        self.live = [card(suit, rank) for suit in SUITS for rank in RANKS]
        self.dead = []

    def shuffle(self):
        """Do a Fisher-Yates shuffle of the live cards."""
        left = len(self.live)
        while left > 1:
            pick = int(random.random() * left)
            left -= 1
            self.live[pick], self.live[left] = self.live[left], self.live[pick]

    def draw(self):
        """Return the top card, using the tray when there is none."""
        if not self.live and self.dead:
            print("The discards are shuffled back in.")
            self.live, self.dead = self.dead, []
            self.shuffle()
        return self.live.pop()

    def collect(self, finished):
        """Empty a hand into the tray."""
        self.dead.extend(finished.cards)
        finished.cards.clear()


class hand:
    """A list of cards with an owner."""

    def __init__(self, owner="Player"):
        """Make an empty hand for the owner."""
        self.owner = owner
        self.cards = list()

    def add(self, card):
        """Add the card at the end."""
        self.cards.append(card)

    def showFirst(self):
        """Print only the card that is face up."""
        print(f"{self.owner}'s face-up card: {self.cards[0].cardInfo()}")

    def cardList(self):
        """Print the cards, one under the other."""
        for each in self.cards:
            print("   *", each.cardInfo())

    def showHand(self):
        """Print a heading, the cards and their value."""
        print(f"{self.owner}'s cards")
        self.cardList()
        print(f"   value {self.tally()}")

    def tally(self):
        """Add up the cards and return the answer."""
        values = [RANKS[one.rank] for one in self.cards]
        # Swap an 11 for a 1 for as long as that is needed.
        while sum(values) > 21 and 11 in values:
            values[values.index(11)] = 1
        return sum(values)


class Gambler:
    """A person at the table."""

    def __init__(self, name, betting):
        """Sit down with the starting credits."""
        self.hand = hand(name)
        self.betting = betting
        self.credits = START_CREDITS
        self.bet = 0
        self.wins = self.losses = self.draws = 0

    def place_bet(self):
        """Ask until a legal bet is made."""
        print(f"{self.hand.owner}'s credits: {self.credits}")
        while True:
            try:
                self.bet = float(input(f"{self.hand.owner}, place your bet: "))
            except ValueError:
                self.bet = 0
            if 0 < self.bet <= self.credits:
                return
            print("That bet is not allowed.")

    def play(self, pack):
        """Hit until standing, 21, a bust or five cards."""
        self.hand.showHand()
        while self.hand.tally() < 21 and len(self.hand.cards) < 5:
            if key_from("Do you (h)it or (s)tand? ", "hs") == "s":
                return
            self.hand.add(pack.draw())
            self.hand.showHand()

    def settle(self, odds):
        """Count the result and pay it."""
        self.wins += odds > 0
        self.losses += odds < 0
        self.draws += odds == 0
        self.credits += self.bet * odds
        print(self.hand.owner, "wins!" if odds > 0 else "loses." if odds < 0 else "pushes.")
        print(f"{self.wins} wins / {self.losses} losses / {self.draws} draws")
        if self.betting:
            print(f"{self.hand.owner}'s credits: {self.credits}")


def key_from(question, keys):
    """Return the answer's first character once it is one of the keys."""
    while True:
        answer = input(question).strip().lower()
        if answer and answer[0] in keys:
            return answer[0]
        print("Sorry?")


def gather_players():
    """Ask the opening questions."""
    number = ""
    while number not in ("1", "2", "3", "4"):
        number = input("Number of players (1 to 4): ").strip()
    names = [input(f"Name for seat {seat + 1}: ").strip() for seat in range(int(number))]
    betting = key_from("Use betting? (y/n) ", "yn") == "y"
    return [Gambler(name or "Player", betting) for name in names]


def odds_for(held, dealer):
    """Return the multiple of the bet that a hand earns."""
    total, house = held.tally(), dealer.tally()
    natural = total == 21 and len(held.cards) == 2
    if house == 21 and len(dealer.cards) == 2:
        return 0 if natural else -1
    if total > 21:
        return -1
    if total == 21 or len(held.cards) == 5 or house > 21 or total > house:
        return 1.5 if natural else 1
    return 0 if total == house else -1


def open_round(pack, gamblers, dealer):
    """Take the bets and deal."""
    for gambler in gamblers:
        if gambler.betting:
            gambler.place_bet()
    for held in ([gambler.hand for gambler in gamblers] + [dealer]) * 2:
        held.add(pack.draw())
    dealer.showFirst()


def take_turns(pack, gamblers, dealer):
    """Everyone plays, unless the dealer has 21 already."""
    for gambler in gamblers:
        if dealer.tally() == 21:
            gambler.hand.showHand()
        else:
            gambler.play(pack)
    # the dealer need not draw when every hand is decided
    waiting = any(one.hand.tally() < 21 and len(one.hand.cards) < 5 for one in gamblers)
    while waiting and dealer.tally() < 17:
        dealer.add(pack.draw())
    dealer.showHand()


def packing_up():
    """Ask about quitting, and confirm it."""
    if key_from("Shall we (k)eep playing or (q)uit? ", "kq") == "k":
        return False
    return key_from("Sure you want to quit? (y/n) ", "yn") == "y"


def main():
    """Run the table until it is empty or everyone leaves."""
    gamblers = gather_players()
    pack, dealer = deck(), hand("Dealer")
    pack.shuffle()
    while True:
        open_round(pack, gamblers, dealer)
        take_turns(pack, gamblers, dealer)
        for gambler in gamblers:
            gambler.settle(odds_for(gambler.hand, dealer))
            pack.collect(gambler.hand)
        pack.collect(dealer)
        gamblers = [gambler for gambler in gamblers if gambler.credits > 0]
        if not gamblers or packing_up():
            break
    print("The table is closed. Good night!")


if __name__ == "__main__":
    main()
