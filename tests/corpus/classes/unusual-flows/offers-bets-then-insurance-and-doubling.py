"""Casino blackjack. Betting is optional, and brings insurance and doubling with it."""
import random


class card:
    def __init__(self, suit, rank):
        """A card has a suit and a rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Readable name."""
        return f"{self.rank} of {self.suit}"


class deck:
    suits = ("Hearts", "Clubs", "Diamonds", "Spades")
    ranks = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King", "Ace")

    def __init__(self):
        """Open a new pack."""
        self.cards = [card(suit, rank) for rank in self.ranks for suit in self.suits]

    def shuffle(self):
        """Shuffle the pack."""
        random.shuffle(self.cards)

    def draw(self):
        """Deal one card."""
        return self.cards.pop()


class hand:
    def __init__(self, owner="Player"):
        """An empty seat."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Receive a card."""
        self.cards.append(card)

    def showFirst(self):
        """Show the up card."""
        print(f"{self.owner} up card: {self.cards[0].cardInfo()}")

    def cardList(self):
        """Show all cards."""
        print(" + ".join(item.cardInfo() for item in self.cards))

    def showHand(self):
        """Show whose cards, the cards and the total."""
        print(f"{self.owner} cards:", end=" ")
        self.cardList()
        print(f"Total: {self.tally()}")

    def tally(self):
        """Best total."""
        total = 0
        for item in self.cards:
            if item.rank.isnumeric():
                total += int(item.rank)
            else:
                total += 1 if item.rank == "Ace" else 10
        if total <= 11 and any(item.rank == "Ace" for item in self.cards):
            total += 10
        return total


def agrees(question):
    """Ask until the answer is y or n."""
    while True:
        answer = input(question + " [y/n] ").strip().lower()
        if answer in ("y", "n"):
            return answer == "y"
        print("Just y or n.")


class Casino:
    def __init__(self):
        """Walk in and choose whether to gamble."""
        self.betting = agrees("Do you want to play with betting?")
        self.credits = 100
        self.bet = 0
        self.wins = self.losses = self.draws = 0

    def take_bet(self):
        """Ask until the bet is allowed."""
        while True:
            text = input(f"You have {self.credits:g} credits. Your bet: ")
            try:
                self.bet = float(text)
            except ValueError:
                self.bet = 0
            if 0 < self.bet <= self.credits:
                return
            print("You can't bet that.")

    def deal(self):
        """Two cards each from a new pack."""
        self.pack = deck()
        self.pack.shuffle()
        self.player, self.dealer = hand(), hand("Dealer")
        for _ in range(2):
            self.player.add(self.pack.draw())
            self.dealer.add(self.pack.draw())
        self.dealer.showFirst()
        self.player.showHand()

    def insurance(self):
        """Side bet of half the stake when an ace is showing."""
        if self.dealer.cards[0].rank != "Ace" or self.credits < self.bet * 1.5:
            return
        if agrees("Buy insurance?"):
            self.credits += self.bet if self.dealer.tally() == 21 else -self.bet / 2

    def doubled(self):
        """Offer to double on 9, 10 or 11. True if it was taken."""
        if not self.betting or self.player.tally() not in (9, 10, 11):
            return False
        if self.credits < self.bet * 2 or not agrees("Double down?"):
            return False
        self.bet *= 2
        self.player.add(self.pack.draw())
        self.player.showHand()
        return True

    def play_hands(self):
        """Player first, then the dealer if it is still open."""
        if not self.doubled():
            while self.player.tally() < 21 and agrees("Hit?"):
                self.player.add(self.pack.draw())
                self.player.showHand()
        while self.player.tally() < 21 and self.dealer.tally() < 17:
            self.dealer.add(self.pack.draw())

    def pay(self):
        """Announce the result and move the credits."""
        mine, house = self.player.tally(), self.dealer.tally()
        if mine > 21 or mine < house <= 21:
            print("The house wins.")
            self.losses += 1
            self.credits -= self.bet
        elif mine == house:
            print("Push.")
            self.draws += 1
        else:
            print("You win!")
            self.wins += 1
            natural = mine == 21 and len(self.player.cards) == 2
            self.credits += self.bet * (1.5 if natural else 1)
        print(f"Wins: {self.wins}, Losses: {self.losses}, Draws: {self.draws}")

    def run(self):
        """Rounds until the player is broke or bored."""
        while True:
            if self.betting:
                self.take_bet()
            self.deal()
            if self.betting:
                self.insurance()
            if 21 not in (self.player.tally(), self.dealer.tally()):
                self.play_hands()
            self.dealer.showHand()
            self.pay()
            if self.betting:
                print(f"Credits: {self.credits:g}")
            if self.credits <= 0 or not agrees("Play another hand?"):
                break
        print("Thanks for visiting.")


if __name__ == "__main__":
    Casino().run()
