"""Blackjack kahdella kielellä / in two languages."""
import random


class card:
    def __init__(self, suit, rank):
        """Maa ja arvo / suit and rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Symbols work in both languages."""
        letters = {11: "J", 12: "Q", 13: "K", 14: "A"}
        return self.suit + letters.get(self.rank, str(self.rank))


class deck:
    def __init__(self):
        """Ranks go from 2 to 14."""
        self.cards = [card(suit, rank) for rank in range(2, 15) for suit in "♥♦♣♠"]

    def shuffle(self):
        """Sekoita / shuffle."""
        random.shuffle(self.cards)

    def draw(self):
        """Nosta / draw."""
        return self.cards.pop(0)


class hand:
    def __init__(self, owner="Player"):
        """Tyhjä käsi / empty hand."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Lisää kortti / add a card."""
        self.cards.append(card)

    def showFirst(self):
        """Only the open card."""
        print(self.owner, "::", self.cards[0].cardInfo(), "+ piilokortti (hidden card)")

    def cardList(self):
        """All the cards."""
        print(*(kortti.cardInfo() for kortti in self.cards), end=" ")

    def showHand(self):
        """Owner, cards and sum."""
        print(self.owner, "::", end=" ")
        self.cardList()
        print(":: yhteensä (total)", self.tally())

    def tally(self):
        """Ace is rank 14, so it is handled apart."""
        aces = sum(1 for kortti in self.cards if kortti.rank == 14)
        total = aces + sum(min(kortti.rank, 10) for kortti in self.cards if kortti.rank < 14)
        if aces and total + 10 <= 21:
            total += 10
        return total


def ask(finnish, english):
    """Accept an answer in either language."""
    while True:
        answer = input(f"{finnish} ({english}) k/e (y/n): ").lower()
        if answer in ("k", "y"):
            return True
        if answer in ("e", "n"):
            return False


def deal(pakka):
    """Two cards for both."""
    hands = [hand("Sinä (You)"), hand("Jakaja (Dealer)")]
    for one in hands + hands:
        one.add(pakka.draw())
    return hands


def hits(pakka, player):
    """Player takes cards."""
    player.showHand()
    while player.tally() < 21 and ask("Otatko kortin?", "Hit?"):
        player.add(pakka.draw())
        player.showHand()


def result(own, other):
    """Print the result and return change in wins, losses and draws."""
    if own > 21 or own < other < 22:
        print("Et voittanut, jakaja vei. (You did not win, the dealer did.)")
        return 0, 1, 0
    if own == other:
        print("Et voittanut etkä hävinnyt. (You neither won nor lost.)")
        return 0, 0, 1
    print("Jakaja ei voittanut, sinä veit. (The dealer did not win, you did.)")
    return 1, 0, 0


def main():
    """Pääohjelma / main program."""
    score = [0, 0, 0]
    playing = True
    while playing:
        pakka = deck()
        pakka.shuffle()
        player, dealer = deal(pakka)
        dealer.showFirst()
        hits(pakka, player)
        while dealer.tally() < 17 and player.tally() < 21:
            dealer.add(pakka.draw())
        dealer.showHand()
        change = result(player.tally(), dealer.tally())
        # (+1) marks the row that just grew
        for i, name in enumerate(["Voitot (wins)", "Häviöt (losses)", "Tasapelit (draws)"]):
            score[i] += change[i]
            print(name, "::", score[i], "(+1)" if change[i] else "")
        playing = ask("Uusi peli?", "New game?")


if __name__ == "__main__":
    main()
