"""Blackjack in the Colosseum. The Emperor deals."""
import random

NUMERALS = [(100, "C"), (90, "XC"), (50, "L"), (40, "XL"), (10, "X"),
            (9, "IX"), (5, "V"), (4, "IV"), (1, "I")]


class card:
    def __init__(self, suit, rank):
        """Hold a suit and a rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Name the card."""
        return f"{self.rank} of {self.suit}"


class deck:
    def __init__(self):
        """Thirteen ranks, four suits."""
        ranks = ["Ace", 2, 3, 4, 5, 6, 7, 8, 9, 10, "Jack", "Queen", "King"]
        suits = ["Spades", "Diamonds", "Clubs", "Hearts"]
        self.cards = [card(suits[n // 13], ranks[n % 13]) for n in range(52)]

    def shuffle(self):
        """Let Fortune decide the order."""
        random.shuffle(self.cards)

    def draw(self):
        """Take a card away and return it."""
        return self.cards.pop()


class hand:
    def __init__(self, owner="Player"):
        """Begin unarmed."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Gain a card."""
        self.cards.append(card)

    def showFirst(self):
        """Reveal only the first."""
        print(f"{self.owner} brandisheth the {self.cards[0].cardInfo()}")

    def cardList(self):
        """Reveal them all."""
        print(" · ".join(weapon.cardInfo() for weapon in self.cards))

    def showHand(self):
        """Reveal name, cards and strength."""
        print(f"{self.owner} wieldeth", end=" ")
        self.cardList()
        print(f"for a strength of {self.tally()}")

    def tally(self):
        """Work out the strength."""
        ranks = [weapon.rank for weapon in self.cards]
        strength = 0
        for rank in ranks:
            if isinstance(rank, int):
                strength += rank
            else:
                strength += 1 if rank == "Ace" else 10
        if "Ace" in ranks and strength <= 11:
            strength += 10
        return strength


def roman(number):
    """Write a number the Roman way. They had no zero."""
    text = ""
    for worth, letters in NUMERALS:
        while number >= worth:
            text += letters
            number -= worth
    return text or "nulla"


def fight(armoury, gladiator):
    """The player's moves."""
    gladiator.showHand()
    while gladiator.tally() < 21:
        order = input("To hit, or not to hit? That is the question. (hit/not) ").lower()
        if order == "not":
            return
        elif order == "hit":
            gladiator.add(armoury.draw())
            gladiator.showHand()
        else:
            print("Thou speakest in riddles.")


def verdict(thine, his):
    """Proclaim the result."""
    if thine > 21 or thine < his <= 21:
        print("Thumbs down. Thou art vanquished.")
        return "Defeats"
    if thine == his:
        print("Swords are lowered. 'Tis a stalemate.")
        return "Stalemates"
    print("The Emperor is vanquished! The laurels are thine.")
    return "Triumphs"


def bout():
    """One round."""
    armoury = deck()
    armoury.shuffle()
    gladiator, emperor = hand("Gladiator"), hand("Emperor")
    for fighter in 2 * [gladiator, emperor]:
        fighter.add(armoury.draw())
    emperor.showFirst()
    fight(armoury, gladiator)
    while gladiator.tally() < 21 and emperor.tally() < 17:
        emperor.add(armoury.draw())
    emperor.showHand()
    return verdict(gladiator.tally(), emperor.tally())


def main():
    """Hold the games."""
    print("Hail, Gladiator! The Emperor himself shall deal.")
    scroll = {"Triumphs": 0, "Defeats": 0, "Stalemates": 0}
    while True:
        scroll[bout()] += 1
        print(" · ".join(f"{name} {roman(count)}" for name, count in scroll.items()))
        if input("Wilt thou fight anon, or flee? (fight/flee) ").lower() == "flee":
            break


if __name__ == "__main__":
    main()
