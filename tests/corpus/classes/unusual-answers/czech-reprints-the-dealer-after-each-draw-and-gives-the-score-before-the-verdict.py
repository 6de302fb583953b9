"""My console Blackjack game."""

import random

SUITS = ["srdce", "káry", "kříže", "piky"]
RANKS = ["eso", "2", "3", "4", "5", "6", "7", "8", "9", "10",
         "kluk", "dáma", "král"]


class card:
    """One playing card."""

    def __init__(self, suit, rank):
        """Remember the suit and the rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Return the name of this card."""
        return f"{self.rank} - {self.suit}"

    def points(self):
        """Return what the card counts, with an ace as 1."""
        return min(RANKS.index(self.rank) + 1, 10)


class deck:
    """A pack of playing cards."""

    def __init__(self):
        """Make all 52 cards."""
        self.cards = [card(suit, rank) for suit in SUITS for rank in RANKS]

    def shuffle(self):
        """Put the cards in a random order."""
        random.shuffle(self.cards)

    def draw(self):
        """Take one card out and return it."""
        return self.cards.pop()


class hand:
    """The cards that one side holds."""

    def __init__(self, owner="Player"):
        """Start an empty hand for this owner."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Take one more card."""
        self.cards.append(card)

    def names(self):
        """Return the names of the cards as one string."""
        return " | ".join(held.cardInfo() for held in self.cards)

    def showFirst(self):
        """Print only the first card."""
        print(f"{self.owner} ukazuje: {self.cards[0].cardInfo()}")

    def cardList(self):
        """Print all of the cards."""
        print(self.names())

    def showHand(self):
        """Print the owner, the cards and the tally."""
        print(f"{self.owner}:", end=" ")
        self.cardList()
        print(f"Součet: {self.tally()}")

    def tally(self):
        """Return the best value of the hand."""
        total = 0
        aces = 0
        for held in self.cards:
            if held.points() == 1:
                aces += 1
                total += 11
            else:
                total += held.points()
        # Turn aces from 11 into 1 until the hand fits.
        while total > 21 and aces > 0:
            total -= 10
            aces -= 1
        return total


def is_natural(held):
    """Tell whether a hand is 21 on two cards."""
    return len(held.cards) == 2 and held.tally() == 21


def fresh_deck():
    """Return a shuffled deck."""
    shoe = deck()
    shoe.shuffle()
    return shoe


def deal(shoe):
    """Give two cards to each side and return the hands."""
    player = hand("Hráč")
    dealer = hand("Krupiér")
    for _ in range(2):
        player.add(shoe.draw())
        dealer.add(shoe.draw())
    return player, dealer


def show_table(player, dealer):
    """Show what the player may see after the deal."""
    dealer.showFirst()
    player.showHand()


def ask(question, allowed):
    """Keep asking until the answer is an allowed one."""
    answer = input(question).strip().lower()
    while answer not in allowed:
        print("Nerozumím.")
        answer = input(question).strip().lower()
    return answer


def wants_hit():
    """Ask for a move and return True for a hit."""
    return ask("(d)alší karta, nebo (s)tát? ", ["d", "s"]) == "d"


def take_hit(shoe, player):
    """Give the player a card and show what happened."""
    drawn = shoe.draw()
    player.add(drawn)
    print("Dostáváš:", drawn.cardInfo())
    player.showHand()


def player_turn(shoe, player):
    """Let the player hit until a stand, 21 or a bust."""
    while player.tally() < 21 and wants_hit():
        take_hit(shoe, player)


def dealer_turn(shoe, dealer):
    """Draw for the dealer while below 17."""
    while dealer.tally() < 17:
        dealer.showHand()
        print("Krupiér si bere kartu...")
        dealer.add(shoe.draw())


def find_result(player, dealer):
    """Work out how the round went for the player."""
    mine, theirs = player.tally(), dealer.tally()
    # A bust loses no matter what the dealer has.
    if mine > 21:
        return "loss"
    if is_natural(player) and not is_natural(dealer):
        return "win"
    if theirs > 21 or mine > theirs:
        return "win"
    return "draw" if mine == theirs else "loss"


def reveal(dealer):
    """Show how the round ended up."""
    dealer.showHand()


def say_result(result):
    """Say who won."""
    messages = {
        "win": "Vyhráváš!",
        "loss": "Prohráváš.",
        "draw": "Remíza.",
    }
    print(messages[result])


def show_score(score):
    """Print the results so far."""
    wins, losses, draws = score["win"], score["loss"], score["draw"]
    print(f"Výhry: {wins} Prohry: {losses} Remízy: {draws}")


def ask_to_continue():
    """Ask whether to go on."""
    return ask("Hrát znovu? (a/n) ", ["a", "n"]) == "a"


def goodbye():
    """Finish the game."""
    print("Na shledanou.")


def play_round(shoe):
    """Play one round and return its result."""
    player, dealer = deal(shoe)
    show_table(player, dealer)
    player_turn(shoe, player)
    if player.tally() < 21:
        dealer_turn(shoe, dealer)
    result = find_result(player, dealer)
    reveal(dealer)
    return result


def main():
    """Play rounds until the player quits."""
    score = {"win": 0, "loss": 0, "draw": 0}
    playing = True
    while playing:
        print()
        result = play_round(fresh_deck())
        score[result] += 1
        show_score(score)
        say_result(result)
        playing = ask_to_continue()
    goodbye()


if __name__ == "__main__":
    main()
