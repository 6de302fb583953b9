"""Blackjack in Arabic. The comments are in English for the marker."""
import random

SUITS = ["بستوني", "كبة", "ديناري", "سباتي"]
ACE = "آس"
PICTURES = ["ولد", "بنت", "شايب"]


def arabic(text):
    """Change 0-9 into Arabic digits."""
    return "".join("٠١٢٣٤٥٦٧٨٩"[int(sign)] if sign.isdigit() else sign for sign in text)


class card:
    def __init__(self, suit, rank):
        """Keep suit and rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Rank and then suit."""
        return f"{self.rank} {self.suit}"


class deck:
    def __init__(self):
        """Make the 52 cards."""
        self.cards = []
        for suit in SUITS:
            self.cards.append(card(suit, ACE))
            self.cards += [card(suit, str(number)) for number in range(2, 11)]
            self.cards += [card(suit, picture) for picture in PICTURES]

    def shuffle(self):
        """Mix the cards."""
        random.shuffle(self.cards)

    def draw(self):
        """Remove one card and return it."""
        return self.cards.pop()


class hand:
    def __init__(self, owner="Player"):
        """Hand is empty at first."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Put the card in the list."""
        self.cards.append(card)

    def showFirst(self):
        """Print only first card."""
        print(f"ورقة {self.owner} المكشوفة: {self.cards[0].cardInfo()}")

    def cardList(self):
        """Print all cards with the Arabic comma."""
        print("، ".join(paper.cardInfo() for paper in self.cards))

    def showHand(self):
        """Print owner, cards and sum."""
        print(f"أوراق {self.owner}:")
        self.cardList()
        print(f"المجموع: {self.tally()}")

    def tally(self):
        """Calculate the sum."""
        total = 0
        for paper in self.cards:
            if paper.rank == ACE:
                total += 11
            else:
                total += 10 if paper.rank in PICTURES else int(paper.rank)
        for paper in self.cards:
            if paper.rank == ACE and total > 21:
                total -= 10
        return total


def yes(question):
    """Ask again until the answer is yes or no. English keys also work."""
    answer = input(question + " (نعم y / لا n) ").strip().lower()
    while answer not in ("نعم", "لا", "y", "n"):
        answer = input("أجب بنعم (y) أو لا (n): ").strip().lower()
    return answer in ("نعم", "y")


def play_cards():
    """Play one round and return the two sums."""
    cards = deck()
    cards.shuffle()
    player, dealer = hand("اللاعب"), hand("الموزع")
    for person in (player, dealer, player, dealer):
        person.add(cards.draw())
    dealer.showFirst()
    player.showHand()
    while player.tally() < 21 and yes("هل تريد ورقة أخرى؟"):
        player.add(cards.draw())
        player.showHand()
    while player.tally() < 21 and dealer.tally() < 17:
        dealer.add(cards.draw())
    dealer.showHand()
    return player.tally(), dealer.tally()


def main():
    """Decide the winner and count."""
    wins = losses = draws = 0
    while True:
        player, dealer = play_cards()
        if player == dealer:
            draws += 1
            print("تعادلتما")  # you both drew
        elif player <= 21 and not player < dealer <= 21:
            wins += 1
            print("مبروك، لقد فزت!")  # you won
        else:
            losses += 1
            print("للأسف، فاز الموزع")  # dealer won
        print(arabic(f"فوز: {wins}، خسارة: {losses}، تعادل: {draws}"))
        if not yes("جولة جديدة؟"):
            break


if __name__ == "__main__":
    main()
