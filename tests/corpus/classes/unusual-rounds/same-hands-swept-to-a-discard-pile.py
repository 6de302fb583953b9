"""Blackjack with one deck for the whole evening and a discard pile."""

import itertools
import random

FACES = ("Jack", "Queen", "King")
RANKS = ("Ace",) + tuple(str(number) for number in range(2, 11)) + FACES
SUITS = ("Spades", "Hearts", "Diamonds", "Clubs")


class card:
    def __init__(self, suit, rank):
        """Store the two halves of the name."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Return the full name."""
        return " of ".join([self.rank, self.suit])


class deck:
    def __init__(self):
        """Build every suit and rank pair."""
        self.cards = [card(suit, rank) for suit, rank in itertools.product(SUITS, RANKS)]

    def shuffle(self):
        """Shuffle what is left."""
        random.shuffle(self.cards)

    def draw(self):
        """Remove and return the top card."""
        return self.cards.pop()


class hand:
    def __init__(self, owner="Player"):
        """Begin empty."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Hold one more card."""
        self.cards.append(card)

    def showFirst(self):
        """Print the up card."""
        print(f"{self.owner}: {self.cards[0].cardInfo()} | (hidden)")

    def cardList(self):
        """Print the cards with bars between."""
        print(*[held.cardInfo() for held in self.cards], sep=" | ", end=" ")

    def showHand(self):
        """Print the whole hand on one line."""
        print(f"{self.owner}:", end=" ")
        self.cardList()
        print(f"-> {self.tally()}")

    def tally(self):
        """Return the best total."""
        total = sum(min(RANKS.index(held.rank) + 1, 10) for held in self.cards)
        if total < 12 and any(held.rank == "Ace" for held in self.cards):
            return total + 10
        return total


def deal_to(target, shoe, discards):
    """Give a card, turning the discards into the new deck if there are none."""
    if not shoe.cards:
        print("(shuffling the discard pile back in)")
        shoe.cards.extend(discards)
        discards.clear()
        shoe.shuffle()
    target.add(shoe.draw())


def sweep(hands, discards):
    """Move everything on the table to the discard pile."""
    for seat in hands:
        while seat.cards:
            discards.append(seat.cards.pop())
    print(f"Table cleared, {len(discards)} cards in the discard pile.")


def ask(question, letters):
    """Repeat a question until the answer begins with one of the letters."""
    while True:
        answer = input(question).strip().lower()
        if answer and answer[0] in letters:
            return answer[0]
        print("Please type", " or ".join(letters))


def play_hands(player, dealer, shoe, discards):
    """Let the player and then the dealer take cards."""
    if 21 in (player.tally(), dealer.tally()):
        return
    while player.tally() < 21 and ask("[H]it or [S]tand? ", "hs") == "h":
        deal_to(player, shoe, discards)
        player.showHand()
    while player.tally() <= 21 and dealer.tally() < 17:
        deal_to(dealer, shoe, discards)


def judge(mine, theirs):
    """Return the score column and the message."""
    if mine > 21:
        return "Losses", "Bust! You lose."
    if theirs > 21:
        return "Wins", "Dealer busts, you win."
    if mine == theirs:
        return "Draws", "Push."
    return ("Wins", "You win.") if mine > theirs else ("Losses", "You lose.")


def main():
    """The deck and both hands are made once and used again and again."""
    shoe, discards = deck(), []
    shoe.shuffle()
    player, dealer = hand(), hand("Dealer")
    score = dict.fromkeys(["Wins", "Losses", "Draws"], 0)
    while True:
        for seat in (player, player, dealer, dealer):
            deal_to(seat, shoe, discards)
        dealer.showFirst()
        player.showHand()
        play_hands(player, dealer, shoe, discards)
        dealer.showHand()
        column, message = judge(player.tally(), dealer.tally())
        score[column] += 1
        print(message)
        sweep([player, dealer], discards)
        for label in score:
            print(label.ljust(12, "."), score[label])
        if ask("[D]eal again or [L]eave? ", "dl") == "l":
            break


if __name__ == "__main__":
    main()
