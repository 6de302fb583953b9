import random

SUITS = ["Spades", "Hearts", "Diamonds", "Clubs"]
NAMES = {1: "Ace", 11: "Jack", 12: "Queen", 13: "King"}


class card:
    """Represents a playing card."""

    def __init__(self, suit, rank):
        """Create a card from its suit and rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Describe the card in words."""
        return str(NAMES.get(self.rank, self.rank)) + " of " + str(self.suit)


class deck:
    """Represents a standard deck."""

    def __init__(self):
        """Fill the deck with every card."""
        self.cards = []
        for rank in range(1, 14):
            self.cards += [card(suit, rank) for suit in SUITS]

    def shuffle(self):
        """Randomise the order of the deck."""
        random.shuffle(self.cards)

    def draw(self):
        """Deal one card out of the deck."""
        return self.cards.pop()


class hand:
    """Represents the cards one person holds."""

    def __init__(self, owner="Player"):
        """Create a hand with nothing in it."""
        self.name = owner
        self.cards = []

    def add(self, card):
        """Receive a dealt card."""
        self.cards.append(card)

    def showFirst(self):
        """Display the face-up card."""
        print("  " + self.cards[0].cardInfo())

    def cardList(self):
        """Display each card held."""
        for held in self.cards:
            print("  " + held.cardInfo())

    def showHand(self):
        """Display the whole hand with its value."""
        print(f"-- {self.name} --")
        self.cardList()
        print("Points:", self.tally())

    def tally(self):
        """Calculate what the hand is worth."""
        total = 0
        aces = 0
        for held in self.cards:
            if held.rank == 1:
                aces += 1
            elif held.rank > 10:
                total += 10
            else:
                total += held.rank
        total += aces
        if aces > 0 and total + 10 <= 21:
            total += 10
        return total


WIN, LOSS, PUSH = "You win", "Dealer wins", "Push"


def choose(prompt, letters):
    """Return the first letter of a valid answer."""
    while (letter := input(prompt).strip().lower()[:1]) not in list(letters):
        print("Please answer with", " or ".join(letters))
    return letter


def judge(mine, theirs):
    """Work out the result from the two totals."""
    match (mine > 21, theirs > 21):
        case (True, True):
            return WIN if mine < theirs else LOSS
        case (True, False):
            return LOSS
        case (False, True):
            return WIN
    if mine == theirs:
        return PUSH
    return WIN if mine > theirs else LOSS


def draw_until(holder, shoe, limit):
    """Draw cards into a hand until it reaches the limit."""
    while holder.tally() < limit:
        holder.add(shoe.draw())


def hit_loop(player, shoe):
    """Give the player cards for as long as they ask."""
    while player.tally() < 21 and choose("Your move - hit/stand: ", "hs") == "h":
        player.add(shoe.draw())
        player.showHand()


def play(shoe):
    """Play one round from a shuffled deck."""
    player, dealer = hand(), hand("Dealer")
    for holder in [player, dealer] * 2:
        holder.add(shoe.draw())
    print("\nDealer:")
    dealer.showFirst()
    player.showHand()
    # a natural on either side ends the round straight away
    if 21 not in (player.tally(), dealer.tally()):
        hit_loop(player, shoe)
        if player.tally() == 21:
            return WIN
        draw_until(dealer, shoe, 17)
    dealer.showHand()
    return judge(player.tally(), dealer.tally())


def main():
    """Loop over rounds and print the scoreboard."""
    board = dict.fromkeys((WIN, LOSS, PUSH), 0)
    again = "y"
    while again == "y":
        shoe = deck()
        shoe.shuffle()
        result = play(shoe)
        board[result] += 1
        print(result + "!")
        print(f"Scoreboard -> wins {board[WIN]}, losses {board[LOSS]}, pushes {board[PUSH]}")
        again = choose("Deal again? yes/no: ", "yn")


if __name__ == "__main__":
    main()
