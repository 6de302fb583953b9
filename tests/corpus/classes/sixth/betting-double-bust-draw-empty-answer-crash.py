# ===============================
#   HIGH ROLLER BLACKJACK
#   with the betting stretch goal
# ===============================
import random

SYMBOL = {"Spades": "♠", "Hearts": "♥", "Diamonds": "♦", "Clubs": "♣"}


class card:
    def __init__(self, suit, rank):
        """Rank is a number from 2 to 14 (14 is the ace)"""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Turns the card into text"""
        label = self.rank
        if self.rank > 10:
            label = ["Jack", "Queen", "King", "Ace"][self.rank - 11]
        return f"{label} of {self.suit}{SYMBOL[self.suit]}"


class deck:
    def __init__(self):
        """Opens a new box of cards"""
        self.box = [card(suit, rank) for suit in SYMBOL for rank in range(2, 15)]

    def shuffle(self):
        """Casinos shuffle three times"""
        for times in range(3):
            random.shuffle(self.box)

    def draw(self):
        """Slides one card out"""
        return self.box.pop()


class hand:
    def __init__(self, owner="Player"):
        """Sits down with no cards"""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Picks up a card"""
        self.cards.append(card)

    def showFirst(self):
        """Flips the first card"""
        print(f"{self.owner} flips {self.cards[0].cardInfo()}")

    def cardList(self):
        """Flips every card"""
        print(" / ".join(c.cardInfo() for c in self.cards))

    def showHand(self):
        """Shows the whole hand with its count"""
        print(f"{self.owner} holds:", end=" ")
        self.cardList()
        print(f"{self.owner} count: {self.tally()}")

    def tally(self):
        """Counts the hand"""
        aces = len([c for c in self.cards if c.rank == 14])
        count = aces + sum(min(c.rank, 10) for c in self.cards if c.rank != 14)
        if aces > 0 and count < 12:
            count += 10
        return count


def getBet(credits):
    """Gets the bet for this hand"""
    bet = int(input(f"You have {credits} credits. Place your bet: "))
    while bet > credits:
        bet = int(input("You can't afford that! Place your bet: "))
    return bet


def playHand():
    """Plays out the cards and returns both hands"""
    shoe = deck()
    shoe.shuffle()
    you, dealer = hand(), hand("Dealer")
    for seat in (dealer, you, dealer, you):
        seat.add(shoe.draw())
    dealer.showFirst()
    you.showHand()
    while you.tally() < 21:
        move = input("[H]it or [S]tand, high roller? ")[0].lower()
        if move == "s":
            break
        if move == "h":
            you.add(shoe.draw())
            you.showHand()
    # 21 is an instant winner so the dealer sits out
    while you.tally() != 21 and dealer.tally() < 17:
        dealer.add(shoe.draw())
    dealer.showHand()
    return you, dealer


def payout(you, dealer):
    """Returns how many times the bet you get"""
    if you.tally() > 21 and dealer.tally() > 21:
        print("Everybody busts! It's a draw.")
        return 0
    if you.tally() > 21:
        print("BUST! You lose.")
        return -1
    if you.tally() == dealer.tally():
        print("Push! It's a draw.")
        return 0
    if you.tally() == 21 and len(you.cards) == 2:
        print("BLACKJACK! You win big!")
        return 1.5
    if dealer.tally() > 21 or you.tally() > dealer.tally():
        print("Winner winner! You win!")
        return 1
    print("The house wins.")
    return -1


def main():
    """Runs the casino"""
    betting = input("Play for credits? (y/n) ").lower() == "y"
    credits = 100
    stats = {"Wins": 0, "Losses": 0, "Draws": 0}
    while credits > 0:
        bet = getBet(credits) if betting else 0
        rate = payout(*playHand())
        credits += bet * rate
        if rate > 0:
            stats["Wins"] += 1
        elif rate < 0:
            stats["Losses"] += 1
        else:
            stats["Draws"] += 1
        print(stats)
        if credits <= 0:
            print("You're broke! Security shows you out.")
        elif input("Another hand? (y/n) ").lower() == "n":
            break
    if betting:
        print(f"You leave with {credits} credits.")


if __name__ == "__main__":
    main()
