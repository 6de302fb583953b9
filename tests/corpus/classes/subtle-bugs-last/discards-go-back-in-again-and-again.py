"""A console game of twenty-one."""
import random

SUITS = ["Spades", "Hearts", "Diamonds", "Clubs"]
ACE = 1
RANKS = range(1, 14)
discards = []


class card:
    def __init__(self, suit, rank):
        """Remember the suit and the rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Return the name of this card."""
        names = {1: "Ace", 11: "Jack", 12: "Queen", 13: "King"}
        return f"{names.get(self.rank, self.rank)} of {self.suit}"

    def value(self):
        """Return the points for this card."""
        return 11 if self.rank == ACE else min(self.rank, 10)


class deck:
    def __init__(self):
        """Build the cards."""
        self.pile = [card(suit, rank) for suit in SUITS for rank in RANKS]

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
        print(self.owner + ":", self.pile[0].cardInfo())

    def cardList(self):
        """Print the cards held."""
        print(", ".join(one.cardInfo() for one in self.pile))

    def showHand(self):
        """Print owner, cards and value."""
        print(self.owner + ":")
        self.cardList()
        print("Sum:", self.tally())

    def tally(self):
        """Work out what the hand is worth."""
        total = 0
        aces = 0
        for one in self.pile:
            total += one.value()
            if one.rank == ACE:
                aces += 1
        while total > 21 and aces > 0:
            total -= 10
            aces -= 1
        return total


class Game:
    def start_hands(self, shoe):
        """Give out the starting cards."""
        player, dealer = hand("Your"), hand("Dealer's")
        for seat in (dealer, dealer, player, player):
            seat.add(shoe.draw())
        return player, dealer

    def show_table(self, player, dealer):
        """Show what the player may see."""
        player.showHand()
        print()
        dealer.showFirst()

    def ask_hit(self):
        """Ask whether to take a card."""
        answer = input("Do you want to hit (Y/N)? ").lower()
        while answer != "y" and answer != "n":
            print("Please enter Y or N.")
            answer = input("Do you want to hit (Y/N)? ").lower()
        return answer == "y"

    def take_cards(self, shoe, player, dealer):
        """Let the player take cards."""
        while player.tally() < 21:
            if not self.ask_hit():
                break
            drawn = shoe.draw()
            print("You picked up the", drawn.cardInfo())
            player.add(drawn)
            print("Sum:", player.tally())

    def run_dealer(self, shoe, dealer):
        """Play for the dealer."""
        while True:
            if dealer.tally() >= 17:
                break
            dealer.add(shoe.draw())

    def is_blackjack(self, held):
        """Tell whether this is a blackjack."""
        return len(held.pile) == 2 and held.tally() == 21

    def judge(self, player, dealer):
        """Find out who won."""
        if player.tally() > 21:
            result, text = "loss", "You busted! The dealer wins."
        elif dealer.tally() > 21:
            result, text = "win", "The dealer busted! You win!"
        elif player.tally() == dealer.tally():
            result, text = "draw", "You tied with the dealer."
        elif player.tally() > dealer.tally():
            result, text = "win", "You beat the dealer!"
        else:
            result, text = "loss", "The dealer beats you."
        print(text)
        return result

    def show_score(self, score):
        """Print the running score."""
        wins, losses, draws = score["win"], score["loss"], score["draw"]
        print(f"Player wins: {wins}   Dealer wins: {losses}   Ties: {draws}")

    def record(self, score, result):
        """Put the result in the score."""
        score[result] += 1

    def play_again(self):
        """Ask about another round."""
        return input("Would you like to quit (Y/N)? ").strip().lower() != "y"

    def one_round(self, shoe, score):
        """Play a single round."""
        print("Starting a round...")
        player, dealer = self.start_hands(shoe)
        self.show_table(player, dealer)
        self.take_cards(shoe, player, dealer)
        if player.tally() <= 21 and not self.is_blackjack(player):
            self.run_dealer(shoe, dealer)
        dealer.showHand()
        result = self.judge(player, dealer)
        self.record(score, result)
        self.show_score(score)
        discards.extend(player.pile + dealer.pile)

    def main(self):
        """Keep playing until the player stops."""
        score = {"win": 0, "loss": 0, "draw": 0}
        shoe = deck()
        shoe.shuffle()
        while True:
            self.one_round(shoe, score)
            if not self.play_again():
                break
            if len(shoe.pile) < 26:
                print("Shuffling the used cards back in.")
                shoe.pile.extend(discards)
                shoe.shuffle()


if __name__ == "__main__":
    Game().main()
