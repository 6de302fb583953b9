import random


class card:
    def __init__(self, suit, rank):
        """Fill in the two fields."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Readable form."""
        return f"{self.rank} of {self.suit}"


class deck:
    def __init__(self):
        """Unshuffled pack."""
        ranks = [str(n) for n in range(2, 11)] + list("JQKA")
        self.cards = [card(s, r) for r in ranks for s in ("Spades", "Hearts", "Diamonds", "Clubs")]

    def shuffle(self):
        """Reorder at random."""
        random.shuffle(self.cards)

    def draw(self):
        """Remove and return."""
        return self.cards.pop()


class hand:
    def __init__(self, owner="Player"):
        """Owner with an empty list."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Append to the list."""
        self.cards.append(card)

    def showFirst(self):
        """Print index zero."""
        print(f"{self.owner} shows: {self.cards[0].cardInfo()}")

    def cardList(self):
        """Print the list."""
        print("; ".join(entry.cardInfo() for entry in self.cards))

    def showHand(self):
        """Print all three things."""
        print(f"{self.owner} hand:", end=" ")
        self.cardList()
        print(f"{self.owner} tally: {self.tally()}")

    def tally(self):
        """Value with aces handled last."""
        others = [entry.rank for entry in self.cards if entry.rank != "A"]
        aces = len(self.cards) - len(others)
        value = aces + sum(int(r) if r.isdigit() else 10 for r in others)
        return value + 10 if aces and value <= 11 else value


def verdict(player, dealer):
    """Sentence for two totals."""
    if player > 21 or player < dealer < 22:
        return "You lose."
    return "Push." if player == dealer else "You win."


def run_tests():
    """My own checks, they all pass now."""
    sample = hand("Sample")
    for rank in "AK5":
        sample.add(card("Clubs", rank))
    sample.showHand()
    print("ace test", "PASS" if sample.tally() == 16 else "FAIL")
    for pair in [(20, 18), (22, 23), (19, 19)]:
        print("testing", pair, "->", verdict(*pair))
    pack = deck()
    seen = {pack.draw().cardInfo() for _ in range(52)}
    print("unique cards:", len(seen))
    print("tests done\n")


def play_round():
    """Deal and play, return the sentence."""
    pack = deck()
    pack.shuffle()
    player, dealer = hand(), hand("Dealer")
    for target in 2 * [dealer, player]:
        target.add(pack.draw())
    dealer.showFirst()
    player.showHand()
    command = None
    while command != "s" and player.tally() < 21:
        command = input("[h]it / [s]tand: ")[:1].lower()
        if command == "h":
            player.add(pack.draw())
            player.showHand()
    while command == "s" and dealer.tally() < 17:
        dealer.add(pack.draw())
    dealer.showHand()
    return verdict(player.tally(), dealer.tally())


def main():
    """Loop over rounds."""
    run_tests()  # TODO take out before handing in
    tallies = dict.fromkeys(["You win.", "You lose.", "Push."], 0)
    while True:
        sentence = play_round()
        print(sentence)
        tallies[sentence] += 1
        print("Wins: {} Losses: {} Draws: {}".format(*tallies.values()))
        if input("[c]ontinue / [q]uit: ")[:1].lower() == "q":
            break


if __name__ == "__main__":
    main()
