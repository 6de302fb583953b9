"""Blackjack where every seat keeps its own count of victories."""
import random


class card:
    """A card with a suit and a rank."""

    def __init__(self, suit, rank):
        """Put the pair away for later."""
        self.pair = (rank, suit)

    def cardInfo(self):
        """Join the pair into a name."""
        return " of ".join(self.pair)


class deck:
    """Fifty-two of them."""

    def __init__(self):
        """Cross the suits with the ranks."""
        ranks = "2/3/4/5/6/7/8/9/10/Jack/Queen/King/Ace".split("/")
        suits = "Hearts/Spades/Clubs/Diamonds".split("/")
        self.order = [card(suit, rank) for rank in ranks for suit in suits]

    def shuffle(self):
        """Change the order."""
        random.shuffle(self.order)

    def draw(self):
        """Lose the last card to the caller."""
        return self.order.pop()


class hand:
    """A seat at the table."""

    def __init__(self, owner="Player"):
        """Take the seat."""
        self.owner = owner
        self.cards = []
        self.victories = 0

    def add(self, card):
        """Be dealt a card."""
        self.cards.append(card)

    def showFirst(self):
        """Expose a single card."""
        print(f"({self.owner}) {self.cards[0].cardInfo()} and one face down")

    def cardList(self):
        """Expose all the cards."""
        print(", ".join(own.cardInfo() for own in self.cards), end="")

    def showHand(self):
        """Expose the cards between the name and the total."""
        print(f"({self.owner}) ", end="")
        self.cardList()
        print(f" -- total {self.tally()}")

    def tally(self):
        """Count the cards the Blackjack way."""
        ranks = [own.pair[0] for own in self.cards]
        total = 0
        for rank in ranks:
            total += int(rank) if rank.isdigit() else 1 if rank == "Ace" else 10
        if total <= 11 and "Ace" in ranks:
            total += 10
        return total


def either(question, first, second):
    """Return True for the first word and False for the second."""
    while True:
        word = input(f"{question}: {first} or {second}? ").strip().lower()
        if word in (first, first[0]):
            return True
        if word in (second, second[0]):
            return False


def deal(seats):
    """Clear the seats, deal from a new deck and return the deck."""
    pack = deck()
    pack.shuffle()
    for seat in seats:
        seat.cards.clear()
        seat.add(pack.draw())
        seat.add(pack.draw())
    return pack


def play_on(pack, player, dealer):
    """Let both seats take their cards."""
    while player.tally() < 21 and either("Your call", "hit", "stand"):
        player.add(pack.draw())
        player.showHand()
    while player.tally() <= 21 and dealer.tally() < 17:
        dealer.add(pack.draw())


def best_seat(player, dealer):
    """Return a list holding the winner, empty for a draw."""
    if player.tally() > 21:
        return [dealer]
    if dealer.tally() > 21:
        return [player]
    if player.tally() == dealer.tally():
        return []
    return [max(player, dealer, key=hand.tally)]


def play_round(player, dealer):
    """Play a round and return its winners."""
    pack = deal([player, dealer])
    dealer.showFirst()
    player.showHand()
    # 21 off the deal needs no more play
    winners = [seat for seat in (player, dealer) if seat.tally() == 21]
    if not winners:
        play_on(pack, player, dealer)
        winners = best_seat(player, dealer)
    dealer.showHand()
    return winners


def main():
    """Credit the winners round after round."""
    player, dealer = hand(), hand("Dealer")
    draws = 0
    while True:
        winners = play_round(player, dealer)
        for seat in winners:
            seat.victories += 1
            print(f"{seat.owner} wins the round.")
        if not winners:
            draws += 1
            print("The round is a draw.")
        print(f"Wins ({player.victories}) Losses ({dealer.victories}) Draws ({draws})")
        if not either("And now", "continue", "quit"):
            break


if __name__ == "__main__":
    main()
