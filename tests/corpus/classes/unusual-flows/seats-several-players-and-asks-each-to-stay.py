"""Blackjack for one to four people. Each decides alone when to leave."""
import random


class card:
    def __init__(self, suit, rank):
        """Hold the suit and rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Return the card's name."""
        return f"{self.rank} of {self.suit}"


class deck:
    def __init__(self):
        """Make the cards suit by suit."""
        self.cards = []
        for suit in ["Spades", "Diamonds", "Clubs", "Hearts"]:
            for number in range(2, 11):
                self.cards.append(card(suit, str(number)))
            for picture in ["Jack", "Queen", "King", "Ace"]:
                self.cards.append(card(suit, picture))

    def shuffle(self):
        """Mix them up."""
        random.shuffle(self.cards)

    def draw(self):
        """Return the top card."""
        return self.cards.pop()


class hand:
    def __init__(self, owner="Player"):
        """Make a hand for the owner."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Add the card."""
        self.cards.append(card)

    def showFirst(self):
        """Print card number one."""
        print(f"{self.owner} shows {self.cards[0].cardInfo()}")

    def cardList(self):
        """Print the cards with commas."""
        names = []
        for current in self.cards:
            names.append(current.cardInfo())
        print(", ".join(names))

    def showHand(self):
        """Print the full hand."""
        print(f"{self.owner} holds ", end="")
        self.cardList()
        print(f"Tally: {self.tally()}")

    def tally(self):
        """Return what the hand is worth."""
        special = {"Jack": 10, "Queen": 10, "King": 10, "Ace": 11}
        worth = 0
        for current in self.cards:
            worth += special.get(current.rank) or int(current.rank)
        aces = [current for current in self.cards if current.rank == "Ace"]
        while worth > 21 and aces:
            aces.pop()
            worth -= 10
        return worth


def seat_players():
    """Ask how many there are, then their names."""
    count = ""
    while count not in ["1", "2", "3", "4"]:
        count = input("How many players (1-4)? ").strip()
    seats = []
    for number in range(1, int(count) + 1):
        name = input(f"Name of player {number}: ").strip() or f"Player {number}"
        seats.append({"name": name, "wins": 0, "losses": 0, "draws": 0})
    return seats


def deal(pack, seats):
    """Go round the table twice, dealer last."""
    hands = [hand(seat["name"]) for seat in seats]
    dealer = hand("Dealer")
    for _ in range(2):
        for current in hands + [dealer]:
            current.add(pack.draw())
    return hands, dealer


def take_turn(pack, current):
    """One person's whole turn."""
    input(f"Pass the keyboard to {current.owner} and press Enter.")
    current.showHand()
    while current.tally() < 21:
        choice = input(f"{current.owner}, hit or stand? ").strip().lower()
        if choice in ["s", "stand"]:
            break
        if choice in ["h", "hit"]:
            current.add(pack.draw())
            current.showHand()


def strength(current, is_dealer):
    """Turn a hand into a number so that the bigger one wins."""
    if current.tally() > 21:
        return 0 if is_dealer else -1
    if current.tally() == 21 and len(current.cards) == 2:
        return 23
    # a player who reaches 21 beats a dealer who reaches it
    if current.tally() == 21 and not is_dealer:
        return 22
    return current.tally()


def settle(seat, current, dealer):
    """Give one person their result and score."""
    lead = strength(current, False) - strength(dealer, True)
    if lead > 0:
        print(f"{seat['name']} wins!")
        seat["wins"] += 1
    elif lead < 0:
        print(f"Dealer wins against {seat['name']}.")
        seat["losses"] += 1
    else:
        print("It is a draw for " + seat["name"])
        seat["draws"] += 1
    print(f"Wins: {seat['wins']} Losses: {seat['losses']} Draws: {seat['draws']}")


def stays(seat):
    """Ask one person whether they carry on."""
    answer = input(f"{seat['name']}, are you in for the next round? (y/n) ")
    return not answer.strip().lower().startswith("n")


def main():
    """Play until the table is empty."""
    seats = seat_players()
    while seats:
        pack = deck()
        pack.shuffle()
        hands, dealer = deal(pack, seats)
        dealer.showFirst()
        for current in hands:
            take_turn(pack, current)
        while dealer.tally() < 17:
            dealer.add(pack.draw())
        dealer.showHand()
        for seat, current in zip(seats, hands):
            settle(seat, current, dealer)
        seats = [seat for seat in seats if stays(seat)]
    print("The table is closed.")


if __name__ == "__main__":
    main()
