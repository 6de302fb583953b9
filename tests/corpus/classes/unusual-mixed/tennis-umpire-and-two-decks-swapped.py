"""Blackjack scored like tennis, with two decks that take turns (new balls please)."""
import random
from enum import Enum

Suit = Enum("Suit", "CLUBS DIAMONDS HEARTS SPADES")
Rank = Enum("Rank", "ACE TWO THREE FOUR FIVE SIX SEVEN EIGHT NINE TEN JACK QUEEN KING")


class card:
    def __init__(self, suit, rank):
        """Takes a Suit and a Rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Built from the enum names."""
        return f"{self.rank.name.title()} of {self.suit.name.title()}"


class deck:
    def __init__(self):
        """Loop over both enums."""
        self.cards = [card(suit, rank) for suit in Suit for rank in Rank]

    def shuffle(self):
        """Mix."""
        random.shuffle(self.cards)

    def draw(self):
        """Serve a card."""
        return self.cards.pop()


class hand:
    def __init__(self, owner="Player"):
        """One end of the court."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Receive a card."""
        self.cards.append(card)

    def showFirst(self):
        """The dealer's opening card."""
        print(f"{self.owner} serves the {self.cards[0].cardInfo()}")

    def cardList(self):
        """Returns a line with all the cards."""
        return " & ".join(item.cardInfo() for item in self.cards)

    def showHand(self):
        """Prints it with the owner and tally."""
        print(f"{self.owner} .. {self.cardList()} .. {self.tally()}")

    def tally(self):
        """Enum values are 1 to 13, which is nearly right already."""
        pips = [min(item.rank.value, 10) for item in self.cards]
        if 1 in pips and sum(pips) <= 11:
            pips.append(10)
        return sum(pips)


class Umpire:
    def __init__(self):
        """Rounds overall, and points in the current tennis game."""
        self.rounds = {"Player": 0, "Dealer": 0, "Let": 0}
        self.points = {"Player": 0, "Dealer": 0}

    def award(self, side):
        """Give the round to a side and call the score."""
        self.rounds[side] += 1
        if side == "Let":
            print("Let! A draw, no point.")
        else:
            self.points[side] += 1
            print(f"Point to {side}. {self.call()}")
        print("Rounds won: Player {Player}, Dealer {Dealer}. Drawn: {Let}.".format(**self.rounds))

    def call(self):
        """Love, 15, 30, 40, deuce and so on. A finished game starts a new one."""
        mine, theirs = self.points.values()
        leader = max(self.points, key=self.points.get)
        if max(mine, theirs) >= 4 and abs(mine - theirs) >= 2:
            self.points = {"Player": 0, "Dealer": 0}
            return f"Game, {leader}!"
        if min(mine, theirs) >= 3:
            return "Deuce." if mine == theirs else f"Advantage {leader}."
        words = ["love", "15", "30", "40"]
        return f"{words[mine]}-{words[theirs]}."


def rally(pack, player, dealer):
    """Play the cards out and return the side that gets the point."""
    if player.tally() == 21:
        return "Let" if dealer.tally() == 21 else "Player"
    while player.tally() < 21:
        shot = input("[H]it it or [L]eave it? ").strip().upper()
        if shot == "L":
            break
        if shot == "H":
            player.add(pack.draw())
            player.showHand()
    if player.tally() > 21:
        print("Out!")
        return "Dealer"
    while dealer.tally() < 17:
        dealer.add(pack.draw())
    if dealer.tally() == player.tally():
        return "Let"
    return "Dealer" if 22 > dealer.tally() > player.tally() else "Player"


def main():
    """One deck is played while the other is put back together and shuffled."""
    in_play, resting, umpire = deck(), deck(), Umpire()
    in_play.shuffle()
    while True:
        resting.shuffle()
        player, dealer = hand(), hand("Dealer")
        for end in (dealer, player, dealer, player):
            end.add(in_play.draw())
        dealer.showFirst()
        player.showHand()
        side = rally(in_play, player, dealer)
        dealer.showHand()
        umpire.award(side)
        in_play.cards += player.cards + dealer.cards
        in_play, resting = resting, in_play
        if input("[P]lay on or [R]etire? ").strip().upper() == "R":
            break


if __name__ == "__main__":
    main()
