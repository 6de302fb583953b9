"""Blackjack with optional betting. The deck is changed at the cut card."""

import random

CUT_CARD = 22
SUITS = ["Hearts", "Diamonds", "Clubs", "Spades"]
RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King", "Ace"]


class card:
    """One playing card."""

    def __init__(self, suit, rank):
        """Remember this card's suit and rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Return a string that names the rank and suit."""
        return self.rank + " of " + self.suit


class deck:
    """A pack of playing cards."""

    def __init__(self):
        """Start with 52 different cards."""
        self.cards = [card(suit, rank) for suit in SUITS for rank in RANKS]

    def shuffle(self):
        """Put the cards in a random order."""
        random.shuffle(self.cards)

    def draw(self):
        """Remove one card from the deck and return it."""
        return self.cards.pop(0)


class hand:
    """Cards dealt to somebody."""

    def __init__(self, owner="Player"):
        """No cards yet."""
        self.cards = []
        self.owner = owner

    def add(self, card):
        """Receive a card."""
        self.cards.append(card)

    def showFirst(self):
        """Show the first card and keep the rest secret."""
        first = self.cards[0]
        print(self.owner + " shows one card: " + first.cardInfo())

    def cardList(self):
        """Show all cards in a row."""
        for one in self.cards:
            print(one.cardInfo(), end="  ")
        print()

    def showHand(self):
        """Show whose hand it is, the cards and the tally."""
        label = "Your" if self.owner == "Player" else self.owner
        print(label, "hand:", end=" ")
        self.cardList()
        print(label, "tally:", self.tally())

    def tally(self):
        """Count the hand, with aces high where they fit."""
        total = 0
        aces = 0
        for held in self.cards:
            if held.rank == "Ace":
                aces += 1
                total += 11
            elif held.rank in ("Jack", "Queen", "King"):
                total += 10
            else:
                total += int(held.rank)
        # turn aces from 11 into 1 until the hand fits
        while total > 21 and aces > 0:
            total -= 10
            aces -= 1
        return total


def get_choice(prompt, valid):
    """Get one valid letter."""
    while True:
        choice = input(prompt).strip().lower()
        if len(choice) == 1 and choice in valid:
            return choice
        print("Please use one of the letters shown.")


def get_bet(purse):
    """Get a bet above 0 and no more than the purse."""
    while True:
        try:
            bet = float(input("Your bet: "))
        except ValueError:
            print("Numbers only.")
            continue
        if 0 < bet <= purse:
            return bet
        print("You cannot bet that.")


def usable_deck(old):
    """Keep the old deck unless it has reached the cut card."""
    if old is not None and len(old.cards) > CUT_CARD:
        return old
    print("Shuffling up...")
    new = deck()
    new.shuffle()
    return new


def player_plays(pack, player):
    """Hit or stand."""
    player.showHand()
    while player.tally() < 21 and get_choice("[H]it or [S]tand? ", "hs") == "h":
        player.add(pack.draw())
        player.showHand()


def payout(player, dealer):
    """Return what each credit of the bet earns."""
    if player.tally() == dealer.tally():
        return 0
    if player.tally() > 21 or player.tally() < dealer.tally() <= 21:
        return -1
    # two-card 21 pays 3 to 2
    return 1.5 if player.tally() == 21 and len(player.cards) == 2 else 1


def play_hand(pack):
    """Play one hand and return its payout."""
    player, dealer = hand(), hand("Dealer")
    for person in [player, dealer] * 2:
        person.add(pack.draw())
    dealer.showFirst()
    player_plays(pack, player)
    while player.tally() < 21 and dealer.tally() < 17:
        dealer.add(pack.draw())
    dealer.showHand()
    return payout(player, dealer)


def report(rates):
    """Say how the last hand went, and give the score."""
    print({1.5: "Blackjack! You win!", 1: "You win!", 0: "Draw.", -1: "You lose."}[rates[-1]])
    wins = sum(rate > 0 for rate in rates)
    print(f"Wins: {wins}, Losses: {rates.count(-1)}, Draws: {rates.count(0)}")


def main():
    """Play until the player cashes out or is broke."""
    betting = get_choice("Do you want to play for credits? (y/n) ", "yn") == "y"
    purse, pack, rates = 100.0, None, []
    if betting:
        print(f"Credits: {purse}")
    while True:
        bet = get_bet(purse) if betting else 0
        pack = usable_deck(pack)
        rates.append(play_hand(pack))
        purse = round(purse + bet * rates[-1], 6)
        report(rates)
        if betting:
            print(f"Credits: {purse}")
        if purse <= 0:
            print("You have nothing left. Game over.")
            break
        if get_choice("[D]eal again or [C]ash out and quit? ", "dc") == "c":
            print("Thanks for visiting.")
            break


if __name__ == "__main__":
    main()
