"""A console game of twenty-one."""
import random

SUITS = ["Spades", "Hearts", "Diamonds", "Clubs"]
ACE = 14
RANKS = range(2, 15)


class card:
    def __init__(self, suit, rank):
        """Remember the suit and the rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Return the name of this card."""
        names = {14: "Ace", 11: "Jack", 12: "Queen", 13: "King"}
        return f"{names.get(self.rank, self.rank)} of {self.suit}"

    def value(self):
        """Return the points for this card."""
        return 11 if self.rank == ACE else min(self.rank, 10)


class deck:
    def __init__(self):
        """Build the cards."""
        self.cards = []
        for colour in ("red", "black"):
            for suit in SUITS:
                self.cards.extend(card(suit, rank) for rank in RANKS)

    def shuffle(self):
        """Mix up the cards."""
        self.cards = random.sample(self.cards, len(self.cards))

    def draw(self):
        """Hand out one card."""
        return self.cards.pop()


class hand:
    def __init__(self, owner="Player"):
        """Start with nothing."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Take a card."""
        self.cards.append(card)

    def showFirst(self):
        """Print the face-up card."""
        print(self.owner + ":", self.cards[0].cardInfo())

    def cardList(self):
        """Print the cards held."""
        print(", ".join(item.cardInfo() for item in self.cards))

    def showHand(self):
        """Print owner, cards and value."""
        print(f"-- {self.owner} --")
        self.cardList()
        print("Total =" + " " + str(self.tally()))

    def tally(self):
        """Work out what the hand is worth."""
        low = sum(1 if item.rank == ACE else item.value() for item in self.cards)
        if low <= 11 and any(item.rank == ACE for item in self.cards):
            return low + 10
        return low


class Game:
    def deal(self, pack):
        """Give out the starting cards."""
        player, dealer = hand("You"), hand("House")
        for seat in (dealer, dealer, player, player):
            seat.add(pack.draw())
        return player, dealer

    def show_table(self, player, dealer):
        """Show what the player may see."""
        player.showHand()
        print()
        dealer.showFirst()

    def wants_card(self):
        """Ask whether to take a card."""
        answer = input("Another card? (y/n) ").lower().strip()
        if answer == "y":
            return True
        if answer == "n":
            return False
        print("Type y or n.")
        return self.wants_card()

    def player_turn(self, pack, player, dealer):
        """Let the player take cards."""
        playing = player.tally() < 21
        while playing:
            if self.wants_card():
                player.add(pack.draw())
                player.showHand()
                playing = player.tally() < 21
            else:
                playing = False

    def dealer_turn(self, pack, dealer):
        """Play for the dealer."""
        while dealer.tally() <= 16:
            extra = pack.draw()
            dealer.add(extra)
            print("The house takes one.", extra.cardInfo())

    def natural(self, held):
        """Tell whether this is a blackjack."""
        return len(held.cards) == 2 and held.tally() == 21

    def decide(self, player, dealer):
        """Find out who won."""
        mine, theirs = player.tally(), dealer.tally()
        if mine > 21:
            print("Too many, the house wins.")
            return "loss"
        if self.natural(player) and not self.natural(dealer):
            print("A natural! You win.")
            return "win"
        if theirs > 21:
            print("The house went over. You win.")
            return "win"
        if mine > theirs:
            print("This one is yours.")
            return "win"
        if mine < theirs:
            print("The house wins.")
            return "loss"
        print("Push.")
        return "draw"

    def show_score(self, score):
        """Print the running score."""
        wins, losses, draws = score["win"], score["loss"], score["draw"]
        print(f"Won {wins}, lost {losses}, tied {draws}")

    def record(self, score, result):
        """Put the result in the score."""
        score[result] += 1

    def go_on(self):
        """Ask about another round."""
        while True:
            answer = input("Another round? (y/n) ").strip().lower()
            if answer == "y":
                return True
            if answer == "n":
                return False
            print("Type y or n.")

    def play_round(self, pack, score):
        """Play a single round."""
        print("----------------")
        player, dealer = self.deal(pack)
        self.show_table(player, dealer)
        self.player_turn(pack, player, dealer)
        if player.tally() <= 21 and not self.natural(player):
            self.dealer_turn(pack, dealer)
        dealer.showHand()
        result = self.decide(player, dealer)
        self.record(score, result)
        self.show_score(score)

    def main(self):
        """Keep playing until the player stops."""
        print("BLACKJACK")
        score = {"win": 0, "loss": 0, "draw": 0}
        again = True
        while again:
            pack = deck()
            pack.shuffle()
            self.play_round(pack, score)
            again = self.go_on()
            print()


if __name__ == "__main__":
    Game().main()
