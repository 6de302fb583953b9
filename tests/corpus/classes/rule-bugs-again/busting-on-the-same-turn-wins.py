"""Turn-based Blackjack: each time you take a card, the dealer may take one too."""
import random
from collections import deque


class card:
    """Holds a suit and rank."""

    def __init__(self, suit, rank):
        """Set the two attributes."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Text version of the card."""
        return f"{self.rank} ({self.suit})"


class deck:
    """A queue of cards."""

    def __init__(self):
        """Queue up all 52."""
        self.queue = deque()
        for suit in ("hearts", "diamonds", "spades", "clubs"):
            for rank in (*range(2, 11), "Jack", "Queen", "King", "Ace"):
                self.queue.append(card(suit, rank))

    def shuffle(self):
        """Scramble the queue."""
        random.shuffle(self.queue)

    def draw(self):
        """Serve the next card."""
        return self.queue.popleft()


class hand:
    """One side's cards."""

    def __init__(self, owner="Player"):
        """No cards to begin with."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """One more card."""
        self.cards.append(card)

    def showFirst(self):
        """Only the first card gets printed."""
        print(f"> {self.owner} starts with {self.cards[0].cardInfo()}")

    def cardList(self):
        """Every card gets printed."""
        print(">  ", ", ".join(piece.cardInfo() for piece in self.cards))

    def showHand(self):
        """Owner, cards and points get printed."""
        print(f"> {self.owner}")
        self.cardList()
        print(f">   {self.tally()} points")

    def tally(self):
        """Points for the hand."""
        ranks = [piece.rank for piece in self.cards]
        points = sum(rank if isinstance(rank, int) else 10 for rank in ranks if rank != "Ace")
        points += ranks.count("Ace")
        return points + 10 if "Ace" in ranks and points < 12 else points


def wants(question, yes, no):
    """True for the yes key, False for the no key, otherwise ask again."""
    while True:
        key = input(question).casefold().strip()
        if key in (yes, no):
            return key == yes


def take_turns(pile, player, dealer):
    """Play the turns and return the hand that went bust, if any."""
    busted = None
    while player.tally() < 21 and wants("d = draw, k = keep your hand: ", "d", "k"):
        takers = [player, dealer] if dealer.tally() < 17 else [player]
        for side in takers:
            side.add(pile.draw())
            if side.tally() > 21:
                busted = side
        player.showHand()
    return busted


def finish_dealer(pile, dealer):
    """Let the dealer catch up; return the hand if it is bust."""
    while dealer.tally() < 17:
        dealer.add(pile.draw())
    return dealer if dealer.tally() > 21 else None


def decide(player, dealer, busted):
    """Turn the final position into a word."""
    if busted is not None:
        return "loss" if busted is player else "win"
    lead = player.tally() - dealer.tally()
    if lead == 0:
        return "draw"
    return "win" if lead > 0 else "loss"


def one_round():
    """Deal, play and judge."""
    pile = deck()
    pile.shuffle()
    player, dealer = hand(), hand("Dealer")
    for side in (player, dealer, player, dealer):
        side.add(pile.draw())
    dealer.showFirst()
    player.showHand()
    busted = None
    if player.tally() != 21:  # a blackjack skips the turns
        busted = take_turns(pile, player, dealer) or finish_dealer(pile, dealer)
    dealer.showHand()
    return decide(player, dealer, busted)


def main():
    """Count results until the player exits."""
    counts = {"win": 0, "loss": 0, "draw": 0}
    while True:
        word = one_round()
        counts[word] += 1
        print(f"> That round is a {word} for you")
        print("> {win} win(s), {loss} loss(es), {draw} draw(s)".format(**counts))
        if not wants("n = next round, e = exit: ", "n", "e"):
            break


if __name__ == "__main__":
    main()
