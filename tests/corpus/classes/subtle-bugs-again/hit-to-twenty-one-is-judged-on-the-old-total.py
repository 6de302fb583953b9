# Lab: blackjack with classes
import random

SUITS = ["♠", "♥", "♦", "♣"]
RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9",
         "10", "J", "Q", "K"]
WIN, LOSS, DRAW = 0, 1, 2
MESSAGES = ["You beat the dealer.", "The house wins this round.", "That is a push."]


class card:
    """One playing card."""

    def __init__(self, suit, rank):
        """Remember the suit and the rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Rank and suit as one string."""
        return "".join([self.rank, self.suit])

    def value(self):
        """Points for this card, with an ace as 11."""
        if self.rank.isdigit():
            return int(self.rank)
        return 11 if self.rank == "A" else 10


class deck:
    """A pack of cards."""

    def __init__(self):
        """Make one card of every rank in every suit."""
        self.cards = [card(suit, rank) for suit in SUITS for rank in RANKS]

    def shuffle(self):
        """Swap each place with a random earlier one."""
        for place in range(len(self.cards) - 1, 0, -1):
            other = random.randint(0, place)
            self.cards[place], self.cards[other] = self.cards[other], self.cards[place]

    def draw(self):
        """Hand out one card."""
        top = self.cards[0]
        del self.cards[0]
        return top


class hand:
    """The cards somebody holds."""

    def __init__(self, owner="Player"):
        """Start with nothing in the hand."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Put a card at the end of the hand."""
        self.cards = self.cards + [card]

    def showFirst(self):
        """Print the first card."""
        first = self.cards[0]
        print(f"{self.owner}: {first.cardInfo()}  [?]")

    def cardList(self):
        """Print the cards one under another."""
        for item in self.cards:
            print("   " + item.cardInfo())

    def showHand(self):
        """Print the owner, the cards and the total."""
        print(self.owner + ":")
        self.cardList()
        print("Points:", self.tally())

    def tally(self):
        """Count aces as 1, then raise one if there is room."""
        total = 0
        has_ace = False
        for item in self.cards:
            if item.value() == 11:
                has_ace = True
                total += 1
            else:
                total += item.value()
        if has_ace and total <= 11:
            total += 10
        return total


def makeDeck():
    """Get a full, shuffled deck."""
    pack = deck()
    pack.shuffle()
    return pack


def start_hands(pack):
    """Make both starting hands."""
    dealer = hand("House")
    dealer.add(pack.draw())
    dealer.add(pack.draw())
    player = hand()
    player.add(pack.draw())
    player.add(pack.draw())
    return player, dealer


def show_table(player, dealer):
    """Show what the player may see."""
    print("===== NEW ROUND =====")
    dealer.showFirst()
    player.showHand()


def ask(question, allowed):
    """Keep asking until the answer is one we know."""
    while True:
        answer = input(question).strip().lower()
        if answer in allowed:
            return answer
        print("Please use one of the choices.")


def askHit():
    """True for a hit and False for a stand."""
    return ask("(t)wist or (s)tick? ", ["t", "s"]) == "t"


def again():
    """Find out if there is another round."""
    return ask("1) Play on  2) Quit > ", ["1", "2"]) == "1"


def dealer_turn(pack, player, dealer):
    """Play the house's hand."""
    while player.tally() < 22 and dealer.tally() <= 16:
        print("Dealer draws a card.")
        dealer.add(pack.draw())


def print_score(score):
    """Print the results so far."""
    print("So far: {} wins, {} losses, {} ties".format(score[WIN], score[LOSS], score[DRAW]))


def take_cards(pack, player):
    """Play the player's hand and return its total."""
    total = player.tally()
    while total < 21 and askHit():
        player.add(pack.draw())
        player.showHand()
        if player.tally() == 21:
            print("21, so you stand.")
            break
        total = player.tally()
    return total


def compare(total, dealer):
    """Result of the player's total against the dealer."""
    if total > 21:
        return LOSS
    if dealer.tally() > 21 or total > dealer.tally():
        return WIN
    if total == 21 and len(dealer.cards) > 2:
        return WIN
    return DRAW if total == dealer.tally() else LOSS


def play_round(pack):
    """One round from deal to result."""
    player, dealer = start_hands(pack)
    show_table(player, dealer)
    total = take_cards(pack, player)
    dealer_turn(pack, player, dealer)
    dealer.showHand()
    result = compare(total, dealer)
    print(MESSAGES[result])
    return result


class Casino:
    """Keeps the deck and the score between rounds."""

    def __init__(self):
        """Open the table."""
        self.score = {WIN: 0, LOSS: 0, DRAW: 0}
        self.pack = makeDeck()

    def play(self):
        """One round, with a new deck when the old one is thin."""
        if len(self.pack.cards) < 26:
            self.pack = makeDeck()
        self.score[play_round(self.pack)] += 1
        print_score(self.score)


def main():
    """Start a table and play at it."""
    table = Casino()
    table.play()
    while again():
        table.play()


if __name__ == "__main__":
    main()
