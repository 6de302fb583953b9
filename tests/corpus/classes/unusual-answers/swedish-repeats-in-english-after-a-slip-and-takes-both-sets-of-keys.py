"""My console Blackjack game."""

import random

SUITS = ["Hjärter", "Ruter", "Klöver", "Spader"]
RANKS = ["Ess", "2", "3", "4", "5", "6", "7", "8", "9", "10",
         "Knekt", "Dam", "Kung"]


class card:
    """One playing card."""

    def __init__(self, suit, rank):
        """Remember the suit and the rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Return the name of this card."""
        return f"{self.rank} i {self.suit}"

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
        return ", ".join(held.cardInfo() for held in self.cards)

    def showFirst(self):
        """Print only the first card."""
        print(f"{self.owner} visar {self.cards[0].cardInfo()}")

    def cardList(self):
        """Print all of the cards."""
        print(self.names())

    def showHand(self):
        """Print the owner, the cards and the tally."""
        print(f"{self.owner}:", end=" ")
        self.cardList()
        print(f"Summa: {self.tally()}")

    def tally(self):
        """Return the best value of the hand."""
        total = sum(held.points() for held in self.cards)
        # Only one ace can ever count as 11.
        if total <= 11 and any(held.points() == 1 for held in self.cards):
            total += 10
        return total


def is_natural(held):
    """Tell whether a hand is 21 on two cards."""
    return len(held.cards) == 2 and held.tally() == 21


def fresh_deck():
    """Return a shuffled deck."""
    shoe = deck()
    shoe.shuffle()
    return shoe


def start_round(shoe):
    """Give two cards to each side and return the hands."""
    player = hand("Spelare")
    dealer = hand("Given")
    for _ in range(2):
        dealer.add(shoe.draw())
        player.add(shoe.draw())
    return player, dealer


def show_table(player, dealer):
    """Show what the player may see after the deal."""
    dealer.showFirst()
    player.showHand()


def ask(question, english, keys):
    """Ask in Swedish, then in English if that fails."""
    answer = input(question).strip().lower()
    while answer not in keys:
        answer = input("In English: " + english).strip().lower()
    return keys[answer]


def wants_hit():
    """Ask for a move and return True for a hit."""
    keys = {"k": True, "h": True, "s": False}
    return ask("(k)ort eller (s)tanna? ", "(h)it or (s)tand? ", keys)


def take_hit(shoe, player):
    """Give the player a card and show what happened."""
    drawn = shoe.draw()
    player.add(drawn)
    print("Du drar", drawn.cardInfo())
    player.showHand()


def player_turn(shoe, player):
    """Let the player hit until a stand, 21 or a bust."""
    while player.tally() < 21 and wants_hit():
        take_hit(shoe, player)


def dealer_turn(shoe, dealer):
    """Draw for the dealer while below 17."""
    while dealer.tally() < 17:
        dealer.add(shoe.draw())


def judge(player, dealer):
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
        "win": "Du vinner!",
        "loss": "Du förlorar.",
        "draw": "Oavgjort.",
    }
    print(messages[result])


def show_score(score):
    """Print the results so far."""
    wins, losses, draws = score["win"], score["loss"], score["draw"]
    print(f"Vinster: {wins} Förluster: {losses} Oavgjorda: {draws}")


def keep_playing():
    """Ask whether to go on."""
    keys = {"j": True, "y": True, "n": False}
    return ask("Spela igen? (j/n) ", "play again? (y/n) ", keys)


def goodbye():
    """Finish the game."""
    print("Hej då!")


def one_round(shoe):
    """Play one round and return its result."""
    player, dealer = start_round(shoe)
    show_table(player, dealer)
    player_turn(shoe, player)
    if player.tally() < 21:
        dealer_turn(shoe, dealer)
    result = judge(player, dealer)
    reveal(dealer)
    say_result(result)
    return result


def main():
    """Play rounds until the player quits."""
    score = {"win": 0, "loss": 0, "draw": 0}
    playing = True
    while playing:
        print()
        result = one_round(fresh_deck())
        score[result] += 1
        show_score(score)
        playing = keep_playing()
    goodbye()


if __name__ == "__main__":
    main()
