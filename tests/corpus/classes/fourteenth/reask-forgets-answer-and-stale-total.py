import random

FACE_VALUES = dict(Jack=10, Queen=10, King=10, Ace=11)


class card:
    def __init__(self, suit, rank):
        """Creates a card object."""
        self._suit = suit
        self._rank = rank

    def cardInfo(self):
        """Describes a card object."""
        return "{0} of {1}".format(self._rank, self._suit)

    def value(self):
        """Gets the value of a card object."""
        if self._rank in FACE_VALUES:
            return FACE_VALUES[self._rank]
        return int(self._rank)


class deck:
    def __init__(self):
        """Creates a deck object."""
        self._cards = []
        for suit in ("Hearts", "Spades", "Diamonds", "Clubs"):
            for rank in list(range(2, 11)) + list(FACE_VALUES):
                self._cards.append(card(suit, rank))

    def shuffle(self):
        """Shuffles a deck object."""
        random.shuffle(self._cards)

    def draw(self):
        """Draws from a deck object."""
        return self._cards.pop(len(self._cards) - 1)


class hand:
    def __init__(self, owner="Player"):
        """Creates a hand object."""
        self._owner = owner
        self._cards = []

    def add(self, card):
        """Adds a card object."""
        self._cards.append(card)

    def showFirst(self):
        """Shows the first card object."""
        print("{0} shows {1}".format(self._owner, self._cards[0].cardInfo()))

    def cardList(self):
        """Shows all card objects."""
        print(", ".join(map(card.cardInfo, self._cards)))

    def showHand(self):
        """Shows a hand object."""
        print("[{0}]".format(self._owner), end=" ")
        self.cardList()
        print("[{0}] total {1}".format(self._owner, self.tally()))

    def tally(self):
        """Totals a hand object."""
        values = sorted(item.value() for item in self._cards)
        while sum(values) > 21 and values[-1] == 11:
            values = [1] + values[:-1]
        return sum(values)


def get_action():
    """Gets a valid action from the user."""
    action = input("Action? (h)it, (s)tand: ").lower()
    if action in ("h", "s"):
        return action
    print("That is not an action, try again.")
    get_action()


def user_phase(card_deck, user):
    """Runs the user's phase and returns their total."""
    user.showHand()
    while user.tally() < 21 and get_action() == "h":
        user.add(card_deck.draw())
        user.showHand()
    return user.tally()


def dealer_phase(card_deck, dealer):
    """Runs the dealer's phase."""
    while dealer.tally() < 17:
        dealer.add(card_deck.draw())


def get_outcome(user_total, dealer_total):
    """Compares two totals."""
    if user_total > 21:
        return "LOSS"
    elif dealer_total > 21 or user_total > dealer_total:
        return "WIN"
    elif user_total < dealer_total:
        return "LOSS"
    return "DRAW"


def run_round():
    """Runs one round."""
    card_deck = deck()
    card_deck.shuffle()
    user, dealer = hand("Player"), hand("Dealer")
    for target in [user, user, dealer, dealer]:
        target.add(card_deck.draw())
    dealer.showFirst()
    dealer_total = dealer.tally()
    user_total = user_phase(card_deck, user)
    if user_total < 21:  # otherwise it is already decided
        dealer_phase(card_deck, dealer)
    dealer.showHand()
    return get_outcome(user_total, dealer_total)


def main():
    """Runs the program."""
    log = []
    running = True
    while running:
        log.append(run_round())
        print("Outcome for you: {0}".format(log[-1]))
        print("W: {0}  L: {1}  D: {2}".format(*[log.count(tag) for tag in ("WIN", "LOSS", "DRAW")]))
        running = input("Continue? (y)es, (n)o: ").lower() != "n"


if __name__ == "__main__":
    main()
