"""Blackjack as a turn-based duel: you move, the dealer moves, you move..."""
import itertools
import random


class Card:
    """A card."""

    def __init__(self, suit, rank):
        """Store it."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Suit first, like <Hearts 7>."""
        return f"<{self.suit} {self.rank}>"

    def power(self):
        """Points, with the ace low."""
        return {"Ace": 1, "Jack": 10, "Queen": 10, "King": 10}.get(self.rank) or int(self.rank)


class Deck:
    """The draw pile."""

    def __init__(self):
        """Every pairing of a suit and a rank."""
        suits = ["Hearts", "Spades", "Clubs", "Diamonds"]
        ranks = ["Ace", *range(2, 11), "Jack", "Queen", "King"]
        self.pile = [Card(*pair) for pair in itertools.product(suits, ranks)]

    def shuffle(self):
        """A sample of the whole pile is the pile in a new order."""
        self.pile = random.sample(self.pile, len(self.pile))

    def draw(self):
        """Split the first card from the rest."""
        top, *self.pile = self.pile
        return top


class Hand:
    """One fighter's cards."""

    def __init__(self, owner="Player"):
        """A hand is done when it will take no more cards."""
        self.owner = owner
        self.cards = []
        self.done = False

    def add(self, card):
        """Gain a card."""
        self.cards.append(card)

    def showFirst(self):
        """Reveal one card."""
        print(f"{self.owner} leads with {self.cards[0].cardInfo()}")

    def cardList(self):
        """Reveal all cards."""
        print(*(item.cardInfo() for item in self.cards))

    def showHand(self):
        """Status block."""
        print(f"-- {self.owner} --")
        self.cardList()
        print(f"POWER {self.tally()}")

    def tally(self):
        """Total power."""
        powers = [item.power() for item in self.cards]
        return sum(powers) + (10 if 1 in powers and sum(powers) < 12 else 0)


def hero_move(pile, hero):
    """One choice from the player. A wrong key is asked again."""
    choice = input("Your move: (A)ttack = hit, (G)uard = stand > ").upper().strip()
    if choice == "A":
        hero.add(pile.draw())
        hero.showHand()
        hero.done = hero.tally() >= 21
    elif choice == "G":
        hero.done = True
    else:
        hero_move(pile, hero)


def boss_move(pile, boss):
    """At most one face-down card for the dealer."""
    if boss.tally() < 17:
        boss.add(pile.draw())
        print("Dealer takes a card face down.")
    else:
        boss.done = True


def outcome(hero, boss):
    """Name of the result screen."""
    if hero.tally() > 21:
        return "DEFEAT"
    if hero.tally() == 21 and len(hero.cards) == 2:
        return "STALEMATE" if boss.tally() == 21 else "VICTORY"
    if boss.tally() > 21 or hero.tally() > boss.tally():
        return "VICTORY"
    return "DEFEAT" if hero.tally() < boss.tally() else "STALEMATE"


def duel():
    """One round."""
    pile, hero, boss = Deck(), Hand(), Hand("Dealer")
    pile.shuffle()
    for fighter in (boss, hero, boss, hero):
        fighter.add(pile.draw())
    boss.showFirst()
    hero.showHand()
    hero.done = boss.done = hero.tally() == 21  # a natural needs no fight
    while not (hero.done and boss.done):
        if not hero.done:
            hero_move(pile, hero)
        if not boss.done:
            boss_move(pile, boss)
    boss.showHand()
    return outcome(hero, boss)


def main():
    """Duel until the player flees."""
    log = []
    while True:
        log.append(duel())
        experience = 30 * log.count("VICTORY") + 5 * len(log)
        print(f"===== {log[-1]} =====  level {experience // 100 + 1}, {experience} XP")
        print(f"Victories x{log.count('VICTORY')}  Defeats x{log.count('DEFEAT')}"
              f"  Stalemates x{log.count('STALEMATE')}")
        if input("(N)ext battle or (F)lee? ").upper().startswith("F"):
            break


if __name__ == "__main__":
    main()
