"""Blackjack with two stretch goals: betting, and one deck for the whole sitting."""

import random

STARTING_CREDITS = 100
PAYOUT = {"blackjack": 1.5, "win": 1, "push": 0, "lose": -1}
MESSAGE = {"blackjack": "Blackjack! You win.", "win": "You beat the house.",
           "push": "Push.", "lose": "The house wins."}


class card:
    """One playing card."""

    def __init__(self, suit, rank):
        """Remember this card's suit and rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Return the card's name."""
        return str(self.rank) + " of " + str(self.suit)


class deck:
    """A draw pile and a discard tray."""

    def __init__(self):
        """Fill the draw pile; the tray starts empty."""
        self.tray = []
        self.pile = []
        for rank in "Ace King Queen Jack 10 9 8 7 6 5 4 3 2".split():
            for suit in "Spades Diamonds Clubs Hearts".split():
                self.pile.append(card(suit, rank))

    def shuffle(self):
        """Move cards at random into a new pile."""
        mixed = []
        while self.pile:
            mixed.append(self.pile.pop(random.randrange(len(self.pile))))
        self.pile = mixed

    def draw(self):
        """Return the top card, recycling the tray if the pile has run out."""
        # cards on the table are not in the tray yet, so they cannot come twice
        if not self.pile and self.tray:
            print("(The discards are shuffled back in.)")
            self.pile, self.tray = self.tray, []
            self.shuffle()
        return self.pile.pop()


class hand:
    """The cards of the player or the house."""

    def __init__(self, owner="Player"):
        """Start empty."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Take a card."""
        self.cards.append(card)

    def showFirst(self):
        """Print the first card."""
        print(self.owner, "is showing", self.cards[0].cardInfo())

    def cardList(self):
        """Print each card on its own line."""
        for held in self.cards:
            print("\t" + held.cardInfo())

    def showHand(self):
        """Print owner, cards and count."""
        print("Your cards:" if self.owner == "Player" else self.owner + "'s cards:")
        self.cardList()
        print("\tCount:", self.tally())

    def tally(self):
        """Count the other cards first and the aces last."""
        others = [held.rank for held in self.cards if held.rank != "Ace"]
        aces = len(self.cards) - len(others)
        total = sum(int(rank) if rank.isdigit() else 10 for rank in others)
        if aces and total + aces + 10 <= 21:
            total += 10
        return total + aces

    def is_natural(self):
        """Tell whether this is 21 on two cards."""
        return len(self.cards) == 2 and self.tally() == 21


def yes_or_no(question):
    """Ask until the answer is yes or no."""
    while True:
        answer = input(question + " (y/n) ").strip().lower()
        if answer in ("y", "yes", "n", "no"):
            return answer[0] == "y"
        print("Please answer y or n.")


def get_bet(credits):
    """Ask until the bet is above 0 and affordable."""
    while True:
        try:
            bet = float(input(f"You have {credits:.10g} credits. Your bet: "))
        except ValueError:
            bet = 0
        if 0 < bet <= credits:
            return bet
        print("A bet is a number above 0 and no more than your credits.")


def open_round(shoe):
    """Deal and show the opening cards."""
    player, house = hand(), hand("House")
    for seat in (player, house, player, house):
        seat.add(shoe.draw())
    house.showFirst()
    player.showHand()
    return player, house


def offer_cards(shoe, player):
    """Let the player hit."""
    while player.tally() < 21 and yes_or_no("Would you like another card?"):
        player.add(shoe.draw())
        player.showHand()


def finish_house(shoe, house):
    """Draw to 17 for the house."""
    while house.tally() < 17:
        house.add(shoe.draw())


def settle(player, house):
    """Return a key of PAYOUT."""
    if player.is_natural():
        return "push" if house.is_natural() else "blackjack"
    if player.tally() > 21 or house.is_natural():
        return "lose"
    if house.tally() > 21 or player.tally() > house.tally():
        return "win"
    return "push" if player.tally() == house.tally() else "lose"


def play_hand(shoe):
    """Play one hand and clear the table afterwards."""
    player, house = open_round(shoe)
    offer_cards(shoe, player)
    if player.tally() < 21:
        finish_house(shoe, house)
    house.showHand()
    shoe.tray += player.cards + house.cards
    return settle(player, house)


def record(result, score):
    """Announce the result and the score."""
    score["win" if result == "blackjack" else result] += 1
    print(MESSAGE[result])
    print(f"{score['win']} won, {score['lose']} lost, {score['push']} pushed")


def main():
    """Play until the player leaves or is broke."""
    shoe = deck()
    shoe.shuffle()
    score = {"win": 0, "lose": 0, "push": 0}
    credits = STARTING_CREDITS
    betting = yes_or_no("Do you want to bet credits?")
    while True:
        bet = get_bet(credits) if betting else 0
        result = play_hand(shoe)
        record(result, score)
        credits = round(credits + bet * PAYOUT[result], 4)
        if betting:
            print(f"Credits: {credits:.10g}")
        if credits <= 0:
            print("You are out of credits. Game over.")
            break
        if yes_or_no("Are you ready to leave the table?"):
            break


if __name__ == "__main__":
    main()
