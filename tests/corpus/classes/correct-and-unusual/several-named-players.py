"""Party blackjack: one to four players share a keyboard."""

import random


class Card:
    """A playing card with read-only parts."""

    __slots__ = ("_parts",)

    def __init__(self, suit, rank):
        """Lock in the suit and the rank."""
        self._parts = (suit, rank)

    @property
    def rank(self):
        """Give the rank."""
        return self._parts[1]

    def cardInfo(self):
        """Return the suit and then the rank, like 'Heart Queen'."""
        return "{} {}".format(*self._parts)


class Deck:
    """Cards spread face down; any of them may be picked."""

    def __init__(self):
        """Spread out a complete pack."""
        ranks = list(range(2, 11)) + ["Jack", "Queen", "King", "Ace"]
        self.spread = [Card(suit, rank) for rank in ranks
                       for suit in ("Spade", "Heart", "Club", "Diamond")]

    def shuffle(self):
        """Swirl the cards around."""
        random.shuffle(self.spread)

    def draw(self):
        """Pick any card out of the spread."""
        picked = random.choice(self.spread)
        self.spread.remove(picked)
        return picked


class Hand:
    """What one person holds."""

    def __init__(self, owner="Player"):
        """Give the owner an empty hand."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Add a card on the right."""
        self.cards.append(card)

    def showFirst(self):
        """Print the leftmost card."""
        print(f"{self.owner} -> <{self.cards[0].cardInfo()}> <hidden>")

    def cardList(self):
        """Return every card as text."""
        return " ".join(f"<{held.cardInfo()}>" for held in self.cards)

    def showHand(self):
        """Print the full hand on one line."""
        print(f"{self.owner} -> {self.cardList()} ({self.tally()})")

    def tally(self):
        """Return the hand's best value."""
        total = aces = 0
        for held in self.cards:
            match held.rank:
                case "Ace":
                    total, aces = total + 11, aces + 1
                case "Jack" | "Queen" | "King":
                    total += 10
                case number:
                    total += int(number)
        while total > 21 and aces:
            total, aces = total - 10, aces - 1
        return total


class Seat:
    """A player's name, current hand and record."""

    def __init__(self, name):
        """Seat a new player."""
        self.name = name
        self.hand = Hand(name)
        self.record = {"wins": 0, "losses": 0, "draws": 0}

    def take_turn(self, pack):
        """Let this player hit or stand."""
        self.hand.showHand()
        while self.hand.tally() < 21:
            match input(f"{self.name}: + to hit, - to stand: ").strip():
                case "+":
                    self.hand.add(pack.draw())
                    self.hand.showHand()
                case "-":
                    break
                case _:
                    print("Use the plus or minus key.")

    def compare(self, dealer):
        """Return which part of the record grows."""
        mine, theirs = self.hand.tally(), dealer.tally()
        # 21 wins, except that the dealer's two-card 21 ties it
        if mine == 21:
            return "draws" if (theirs, len(dealer.cards)) == (21, 2) else "wins"
        if mine > 21 or mine < theirs <= 21:
            return "losses"
        return "draws" if mine == theirs else "wins"

    def note(self, result):
        """Announce a result and the updated record."""
        self.record[result] += 1
        verb = {"wins": "beats", "losses": "is beaten by", "draws": "ties with"}[result]
        print(f"{self.name} {verb} the dealer.")
        print("   " + ", ".join(f"{kind}: {count}" for kind, count in self.record.items()))


def gather_players():
    """Ask how many are playing and what they are called."""
    count = ""
    while count not in ("1", "2", "3", "4"):
        count = input("How many players (1-4)? ").strip()
    return [Seat(input(f"Name for seat {letter}: ").strip() or f"Seat {letter}")
            for letter in "ABCD"[:int(count)]]


def deal_around(pack, seats):
    """Go round the table twice and return the dealer's hand."""
    dealer = Hand("Dealer")
    for seat in seats:
        seat.hand = Hand(seat.name)
    for holder in ([seat.hand for seat in seats] + [dealer]) * 2:
        holder.add(pack.draw())
    return dealer


def dealer_turn(pack, dealer, seats):
    """Draw to 17 if anybody is still waiting for a result."""
    waiting = any(seat.hand.tally() < 21 for seat in seats)
    while waiting and dealer.tally() < 17:
        dealer.add(pack.draw())
    dealer.showHand()


def table_round(seats):
    """Play one round for everybody."""
    pack = Deck()
    pack.shuffle()
    dealer = deal_around(pack, seats)
    dealer.showFirst()
    for seat in seats:
        seat.take_turn(pack)
    dealer_turn(pack, dealer, seats)
    for seat in seats:
        seat.note(seat.compare(dealer))


def main():
    """Host the party."""
    seats = gather_players()
    table_round(seats)
    while input("Keep playing? [Y/n] ").strip().lower() not in ("n", "no"):
        print()
        table_round(seats)


if __name__ == "__main__":
    main()
