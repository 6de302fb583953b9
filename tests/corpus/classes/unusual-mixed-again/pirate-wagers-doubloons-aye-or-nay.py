import random

# Pirate blackjack, with the betting and five card stretch goals


class card:
    def __init__(self, suit, rank):
        # what be on the card
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        # say it like a pirate
        return f"{self.rank} o' {self.suit}"


class deck:
    def __init__(self):
        # fill the chest
        self.chest = []
        for suit in ["Spades", "Hearts", "Diamonds", "Clubs"]:
            self.chest.extend(card(suit, str(pips)) for pips in range(2, 11))
            self.chest.extend(card(suit, face) for face in ["Jack", "Queen", "King", "Ace"])

    def shuffle(self):
        # a storm at sea
        random.shuffle(self.chest)

    def draw(self):
        # take one piece of loot
        loot = self.chest[0]
        del self.chest[0]
        return loot


class hand:
    def __init__(self, owner="Player"):
        # the total is kept up as cards come in
        self.owner = owner
        self.loot = []
        self.total = 0
        self.bigAces = 0

    def add(self, card):
        # take the card and fix the total
        self.loot.append(card)
        if card.rank == "Ace":
            self.total += 11
            self.bigAces += 1
        else:
            self.total += int(card.rank) if card.rank.isdigit() else 10
        while self.total > 21 and self.bigAces > 0:
            self.total -= 10
            self.bigAces -= 1

    def showFirst(self):
        # the other is under the hat
        print(self.owner, "be showin'", self.loot[0].cardInfo())

    def cardList(self):
        # all the loot
        print(" an' ".join(piece.cardInfo() for piece in self.loot))

    def showHand(self):
        # who, what, how much
        print(self.owner, "be holdin'", end=" ")
        self.cardList()
        print("  ...that be", self.tally())

    def tally(self):
        # already worked out
        return self.total


def aye(question):
    # True for aye
    while True:
        word = input(question + " (aye/nay) ").strip().lower()
        if word in ("aye", "a", "nay", "n"):
            return word[0] == "a"
        print("Speak up, ye bilge rat!")


def wager(purse):
    # keeps asking until the bet is allowed
    while True:
        try:
            stake = float(input(f"Ye have {purse:g} doubloons. How many do ye wager? "))
        except ValueError:
            stake = 0
        if 0 < stake <= purse:
            return stake
        print("That be no fair wager.")


def duel(sea, sailor, captain):
    # returns how many stakes ye gain
    if sailor.tally() == 21:
        return 0 if captain.tally() == 21 else 1.5
    if captain.tally() == 21:
        return -1
    while sailor.tally() < 21 and aye("Another card?"):
        sailor.add(sea.draw())
        sailor.showHand()
        if sailor.tally() > 21:
            return -1
        if len(sailor.loot) == 5:
            print("Five cards an' still afloat!")
            return 1
    while captain.tally() < 17:
        captain.add(sea.draw())
    if captain.tally() > 21 or sailor.tally() > captain.tally():
        return 1
    return 0 if sailor.tally() == captain.tally() else -1


def voyage():
    # deal and play one round
    sea, sailor, captain = deck(), hand("Ye"), hand("The Cap'n")
    sea.shuffle()
    for pirate in [captain, sailor, captain, sailor]:
        pirate.add(sea.draw())
    captain.showFirst()
    sailor.showHand()
    gain = duel(sea, sailor, captain)
    captain.showHand()
    return gain


def main():
    # sail until broke or bored
    betting = aye("Will ye be bettin' gold?")
    purse = 100
    log = []
    while True:
        stake = wager(purse) if betting else 0
        gain = voyage()
        log.append(gain)
        purse += gain * stake
        print("The plunder be yers!" if gain > 0 else "Ye be sunk!" if gain < 0 else "A truce!")
        print("Ship's log:", sum(entry > 0 for entry in log), "plundered,",
              log.count(-1), "sunk,", log.count(0), "truces")
        if betting:
            print(f"Purse: {purse:g} doubloons")
        if purse <= 0 or not aye("Sail on?"):
            print("Off the plank with ye.")
            break


if __name__ == "__main__":
    main()
