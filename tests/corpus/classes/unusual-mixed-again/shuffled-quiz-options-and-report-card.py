# Blackjack as a multiple choice exam. The options move around so you have to read them!
import random


class card:
    def __init__(self, suit, rank):
        """Store the suit and the rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Written like a form."""
        return f"rank {self.rank}, suit {self.suit}"


class deck:
    def __init__(self):
        """Build the cards."""
        self.cards = []
        for rank in ["Ace", "King", "Queen", "Jack"] + list(range(10, 1, -1)):
            for suit in ["Spades", "Hearts", "Diamonds", "Clubs"]:
                self.cards.append(card(suit, rank))

    def shuffle(self):
        """Pick them out at random into a new list."""
        mixed = []
        while self.cards:
            mixed.append(random.choice(self.cards))
            self.cards.remove(mixed[-1])
        self.cards = mixed

    def draw(self):
        """Remove the last card."""
        return self.cards.pop()


class hand:
    def __init__(self, owner="Player"):
        """Aces and other cards are kept in separate lists."""
        self.owner = owner
        self.opener = None
        self.aces = []
        self.plain = []

    def add(self, card):
        """File the card in the right list."""
        self.opener = self.opener or card
        (self.aces if card.rank == "Ace" else self.plain).append(card)

    def showFirst(self):
        """Print the card that came first."""
        print(f"Given: the {self.owner} has {self.opener.cardInfo()}, and an unknown card.")

    def cardList(self):
        """Bullet points."""
        for item in self.plain + self.aces:
            print("   •", item.cardInfo())

    def showHand(self):
        """Show the working."""
        print(f"The {self.owner} has:")
        self.cardList()
        print("   Σ =", self.tally())

    def tally(self):
        """Aces last, like the handout says."""
        total = sum(10 if isinstance(item.rank, str) else item.rank for item in self.plain)
        total += len(self.aces)
        return total + 10 if self.aces and total <= 11 else total


def question(text, options):
    """Answer with the letter or with the word."""
    options = random.sample(options, len(options))
    key = {"a": options[0], "b": options[1], **{word.lower(): word for word in options}}
    while True:
        answer = input(f"{text}\n  a) {options[0]}\n  b) {options[1]}\nAnswer: ").strip().lower()
        if answer in key:
            return key[answer]
        print("That is not one of the options.")


def sit_paper(pack):
    """Play one round and return both totals."""
    student, dealer = hand(), hand("Dealer")
    for person in [student, dealer] * 2:
        person.add(pack.draw())
    dealer.showFirst()
    student.showHand()
    if student.tally() != 21 and dealer.tally() != 21:
        while student.tally() < 21 and question("What do you do?", ["Hit", "Stand"]) == "Hit":
            student.add(pack.draw())
            student.showHand()
        while student.tally() < 21 and dealer.tally() < 17:
            dealer.add(pack.draw())
    dealer.showHand()
    return student.tally(), dealer.tally()


def mark(mine, theirs):
    """Full, half or no marks."""
    if mine > 21 or mine < theirs <= 21:
        print("✗ No marks: the dealer won.")
        return 0
    if mine == theirs:
        print("~ Half marks: a draw.")
        return 0.5
    print("✓ Full marks: you won.")
    return 1


def report_card(marks):
    """The score and a letter grade."""
    average = sum(marks) / len(marks)
    print("Wins\tDraws\tLosses\tGrade")
    print(marks.count(1), marks.count(0.5), marks.count(0), "FDCBAA"[int(average * 5)], sep="\t")


def main():
    """A new deck is opened when this one gets thin."""
    marks = []
    pack = None
    while not marks or question("Another round?", ["Continue", "Quit"]) == "Continue":
        if not pack or len(pack.cards) < 24:
            pack = deck()
            pack.shuffle()
        marks.append(mark(*sit_paper(pack)))
        report_card(marks)


if __name__ == "__main__":
    main()
