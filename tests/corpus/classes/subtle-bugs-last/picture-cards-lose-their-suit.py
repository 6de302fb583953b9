"""Blackjack lab."""
import random

SUITS = ["Spades", "Hearts", "Diamonds", "Clubs"]
ACE = 1
RANKS = range(1, 14)


class card:
    def __init__(self, suit, rank):
        """Remember the suit and the rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Return the name of this card."""
        pictures = {11: "Jack", 12: "Queen", 13: "King"}
        number = "Ace" if self.rank == ACE else str(self.rank)
        return pictures[self.rank] if self.rank in pictures else number + " of " + self.suit

    def value(self):
        """Return the points for this card."""
        return 11 if self.rank == ACE else min(self.rank, 10)


class deck:
    def __init__(self):
        """Build the cards."""
        self.pile = []
        for suit in SUITS:
            for rank in RANKS:
                self.pile.append(card(suit, rank))

    def shuffle(self):
        """Mix up the cards."""
        mixed = []
        while self.pile:
            mixed.append(self.pile.pop(random.randrange(len(self.pile))))
        self.pile = mixed

    def draw(self):
        """Hand out one card."""
        return self.pile.pop(0)


class hand:
    def __init__(self, owner="Player"):
        """Start with nothing."""
        self.owner = owner
        self.pile = []

    def add(self, card):
        """Take a card."""
        self.pile.append(card)

    def showFirst(self):
        """Print the face-up card."""
        first = self.pile[0]
        print(f"{self.owner}: {first.cardInfo()}  [??]")

    def cardList(self):
        """Print the cards held."""
        for one in self.pile:
            print("   " + one.cardInfo())

    def showHand(self):
        """Print owner, cards and value."""
        print(self.owner + ":")
        self.cardList()
        print("Tally:", self.tally())

    def tally(self):
        """Work out what the hand is worth."""
        values = [one.value() for one in self.pile]
        while sum(values) > 21 and 11 in values:
            values[values.index(11)] = 1
        return sum(values)


def start_hands(shoe):
    """Give out the starting cards."""
    dealer = hand("Dealer")
    player = hand("Player")
    player.add(shoe.draw())
    player.add(shoe.draw())
    dealer.add(shoe.draw())
    dealer.add(shoe.draw())
    return player, dealer


def show_table(player, dealer):
    """Show what the player may see."""
    player.showHand()
    print()
    dealer.showFirst()


def ask_hit():
    """Ask whether to take a card."""
    answer = input("[H]it [S]tand: ").lower().strip()
    if answer == "h":
        return True
    if answer == "s":
        return False
    print("Sorry, what?")
    return ask_hit()


def take_cards(shoe, player, dealer):
    """Let the player take cards."""
    while player.tally() < 21:
        if not ask_hit():
            break
        drawn = shoe.draw()
        print("You draw:", drawn.cardInfo())
        player.add(drawn)
        print("Tally:", player.tally())


def run_dealer(shoe, dealer):
    """Play for the dealer."""
    while True:
        if dealer.tally() >= 17:
            break
        dealer.add(shoe.draw())


def is_blackjack(held):
    """Tell whether this is a blackjack."""
    return len(held.pile) == 2 and held.tally() == 21


def judge(player, dealer):
    """Find out who won."""
    mine, theirs = player.tally(), dealer.tally()
    if mine > 21:
        print("Bust! You lose.")
        return "loss"
    if is_blackjack(player) and not is_blackjack(dealer):
        print("Blackjack! You win!")
        return "win"
    if theirs > 21:
        print("Dealer busts, you win!")
        return "win"
    if mine > theirs:
        print("You win!")
        return "win"
    if mine < theirs:
        print("You lose.")
        return "loss"
    print("It's a draw.")
    return "draw"


def show_score(score):
    """Print the running score."""
    wins, losses, draws = score["win"], score["loss"], score["draw"]
    print(f"Wins: {wins} Losses: {losses} Draws: {draws}")


def record(score, result):
    """Put the result in the score."""
    score[result] += 1


def play_again():
    """Ask about another round."""
    return input("[Q]uit or [C]ontinue: ").strip().lower() != "q"


def one_round(shoe, score):
    """Play a single round."""
    print("dealing new cards")
    player, dealer = start_hands(shoe)
    show_table(player, dealer)
    take_cards(shoe, player, dealer)
    if player.tally() <= 21 and not is_blackjack(player):
        run_dealer(shoe, dealer)
    dealer.showHand()
    result = judge(player, dealer)
    record(score, result)
    show_score(score)


def main():
    """Keep playing until the player stops."""
    print("BLACKJACK")
    score = {"win": 0, "loss": 0, "draw": 0}
    again = True
    while again:
        shoe = deck()
        shoe.shuffle()
        one_round(shoe, score)
        again = play_again()
        print()


if __name__ == "__main__":
    main()
