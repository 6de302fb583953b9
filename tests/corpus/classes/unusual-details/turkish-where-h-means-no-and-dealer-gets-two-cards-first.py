"""Blackjack at the console, against the dealer."""

import random

SUITS = ["Maça", "Kupa", "Karo", "Sinek"]
RANKS = ["As", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Vale", "Kız", "Papaz"]
MESSAGES = {"win": "Kazandın!", "loss": "Kaybettin.", "draw": "Berabere."}


class card:
    """One playing card."""

    def __init__(self, suit, rank):
        """Remember this card's suit and rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Return a string that names the rank and suit."""
        return f"{self.suit} {self.rank}"

    def points(self):
        """Give the card's value, with an ace as 1."""
        return min(RANKS.index(self.rank) + 1, 10)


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
        return self.cards.pop()


class hand:
    """The cards that one side holds."""

    def __init__(self, owner="Player"):
        """Start with no cards, and remember whose hand this is."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Take one more card into this hand."""
        self.cards.append(card)

    def showFirst(self):
        """Print the first card, and no other."""
        print(f"{self.owner} açık kartı: {self.cards[0].cardInfo()}")

    def cardList(self):
        """Print every card in this hand."""
        print(", ".join(held.cardInfo() for held in self.cards))

    def showHand(self):
        """Print the owner, then the cards, then the tally."""
        print(f"{self.owner} eli:")
        self.cardList()
        print(f"Toplam: {self.tally()}")

    def tally(self):
        """Return the hand's value."""
        total = 0
        has_ace = False
        for held in self.cards:
            total += held.points()
            has_ace = has_ace or held.points() == 1
        # An ace is worth ten more if there is room for it.
        return total + 10 if has_ace and total < 12 else total

    def natural(self):
        """Tell whether this is 21 on two cards."""
        return len(self.cards) == 2 and self.tally() == 21


def ask(prompt, keys):
    """Keep asking until the answer is one of the keys."""
    answer = input(prompt).strip().lower()
    while answer not in keys:
        print("Lütfen yaz: " + " veya ".join(keys) + ".")
        answer = input(prompt).strip().lower()
    return answer


def wants_card(player):
    """Ask whether the player takes another card."""
    return ask("Kart ister misin? (E)vet / (H)ayır: ", ["e", "h"]) == "e"


def go_on(score):
    """Ask whether there will be another round."""
    return ask("Yeni el? (E)vet / (H)ayır: ", ["e", "h"]) == "e"


def next_pack():
    """Get a shuffled deck ready."""
    pack = deck()
    pack.shuffle()
    return pack


def deal(pack):
    """Give two cards to each side."""
    player = hand("Oyuncu")
    dealer = hand("Krupiye")
    for seat in (dealer, dealer, player, player):
        seat.add(pack.draw())
    return player, dealer


def show_table(player, dealer):
    """Show what the player is allowed to see."""
    print()
    dealer.showFirst()
    player.showHand()


def take_hit(pack, player):
    """Give the player one card and show what happened."""
    player.add(pack.draw())
    player.showHand()


def player_turn(pack, player):
    """Let the player hit until they stand or reach 21."""
    while player.tally() < 21 and wants_card(player):
        take_hit(pack, player)


def dealer_turn(pack, dealer):
    """Draw for the dealer while below 17."""
    while dealer.tally() < 17:
        dealer.add(pack.draw())


def judge(player, dealer):
    """Work out the result from the player's side."""
    mine, theirs = player.tally(), dealer.tally()
    if mine > 21:
        return "loss"
    if dealer.natural():
        return "draw" if player.natural() else "loss"
    if mine == 21 or theirs > 21 or mine > theirs:
        return "win"
    return "draw" if mine == theirs else "loss"


def announce(result, player, dealer):
    """Turn the dealer's cards over and say who won."""
    dealer.showHand()
    print(MESSAGES[result])


def show_score(score):
    """Print the results so far."""
    print(f"Galibiyet: {score['win']}  Mağlubiyet: {score['loss']}  Beraberlik: {score['draw']}")


def play_round(pack):
    """Play one round and return its result."""
    player, dealer = deal(pack)
    show_table(player, dealer)
    player_turn(pack, player)
    # A bust or a 21 has already settled the round.
    if player.tally() < 21:
        dealer_turn(pack, dealer)
    result = judge(player, dealer)
    announce(result, player, dealer)
    return result


def main():
    """Play rounds until the player quits."""
    score = {"win": 0, "loss": 0, "draw": 0}
    playing = True
    while playing:
        score[play_round(next_pack())] += 1
        show_score(score)
        playing = go_on(score)
    print("Görüşürüz!")


if __name__ == "__main__":
    main()
