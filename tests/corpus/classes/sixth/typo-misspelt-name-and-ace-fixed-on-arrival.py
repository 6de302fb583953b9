"""My blackjack game. Try to beat the computer without going past 21."""

import random

wins = 0
losses = 0
draws = 0


class Card:
    def __init__(self, suit, rank):
        """A card has a suit and a rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Describe the card."""
        return f"{self.rank} ({self.suit})"


class Deck:
    suits = ["Hearts", "Diamonds", "Spades", "Clubs"]
    ranks = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King", "Ace"]

    def __init__(self):
        """Fill the deck in order."""
        self.cards = []
        for index in range(52):
            self.cards.append(Card(self.suits[index // 13], self.ranks[index % 13]))

    def shuffle(self):
        """Randomize the order."""
        random.shuffle(self.cards)

    def draw(self):
        """Hand out the next card."""
        next_card = self.cards.pop()
        return next_card


class Hand:
    def __init__(self, owner="Player"):
        """Start with nothing."""
        self.owner = owner
        self.cards = []
        self.value = 0

    def add(self, card):
        """Keep the card and add on its points."""
        self.cards.append(card)
        if card.rank.isdigit():
            self.value += int(card.rank)
        elif card.rank != "Ace":
            self.value += 10
        elif self.value <= 10:
            self.value += 11
        else:
            self.value += 1

    def showFirst(self):
        """Reveal one card."""
        print(f"{self.owner} -> {self.cards[0].cardInfo()} and a mystery card")

    def cardList(self):
        """Reveal all the cards."""
        print(" + ".join([held.cardInfo() for held in self.cards]))

    def showHand(self):
        """Reveal the owner, the cards and the value."""
        print(f"{self.owner} -> ", end="")
        self.cardList()
        print(f"Hand value is {self.tally()}")

    def tally(self):
        """Give the points."""
        return self.value


def set_up(game_deck):
    """Deal both starting hands."""
    human = Hand()
    computer = Hand("Dealer")
    human.add(game_deck.draw())
    computer.add(game_deck.draw())
    human.add(game_deck.draw())
    computer.add(game_deck.draw())
    return human, computer


def human_turn(human, game_deck):
    """Ask for cards until they say no."""
    human.showHand()
    while human.tally() < 21:
        reply = input("Do you want another card? (yes/no) ").lower()
        if reply in ["no", "n"]:
            return
        if reply in ["yes", "y"]:
            human.add(game_deck.draw())
            human.showHand()


def computer_turn(computer, game_deck):
    """The computer has to get to at least 17."""
    while computer.tally() < 17:
        computer.add(game_deck.draw())


def finish_round(human_total, computer_total):
    """Say who won and update the scoreboard."""
    global wins, losses, draws
    if human_total > 21 or human_total < computer_total <= 21:
        print("Sorry, you lost this one.")
        losses += 1
    elif human_total == computer_total:
        print("This one is a draw.")
        draws += 1
    else:
        print("Congratulations, you won!")
        wins += 1
    print(f"You have {wins} wins, {loses} losses and {draws} draws.")


def main():
    """Keep playing rounds."""
    while True:
        game_deck = Deck()
        game_deck.shuffle()
        human, computer = set_up(game_deck)
        computer.showFirst()
        human_turn(human, game_deck)
        # at 21 or more the round is already decided
        if human.tally() < 21:
            computer_turn(computer, game_deck)
        computer.showHand()
        finish_round(human.tally(), computer.tally())
        if input("Keep playing? (yes/no) ").lower() in ["no", "n"]:
            print("See you next time.")
            break


if __name__ == "__main__":
    main()
