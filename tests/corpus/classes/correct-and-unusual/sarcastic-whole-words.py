# Blackjack against a dealer who does not like you.
from random import choice, shuffle

QUIPS = {
    "you": ["You win. Try not to make it your whole personality.",
            "Fine, I lose. Happy now?",
            "Point to you. Even a stopped clock, etc."],
    "me": ["I win. Shocking, I know.",
           "You lose. Great strategy though, really.",
           "Not a win for you, champ. That one's mine."],
    "nobody": ["A tie. All that effort for nothing.",
               "Nobody wins. It's a push. Thrilling."],
}
HUH = ["That's not one of the words.", "Reading is hard, huh?", "Whole words, genius."]


class Card:
    def __init__(self, suit, rank):
        # everything about the card lives in one dictionary
        self.data = {"suit": suit, "rank": rank}

    def cardInfo(self):
        # fill the name in from the dictionary
        return "{rank} of {suit}".format(**self.data)

    def worth(self):
        # aces start high, tally() knocks them down
        rank = self.data["rank"]
        if rank == "ace":
            return 11
        return 10 if rank in ("jack", "queen", "king") else int(rank)


class Deck(list):
    def __init__(self):
        # a deck just IS a list, so inherit from it
        super().__init__()
        for suit in ["hearts", "clubs", "diamonds", "spades"]:
            for rank in [*range(2, 11), "jack", "queen", "king", "ace"]:
                self.append(Card(suit, rank))

    def shuffle(self):
        # this calls random's shuffle, not this method
        shuffle(self)

    def draw(self):
        # dealing off the bottom, naturally
        return self.pop(0)


class Hand(list):
    def __init__(self, owner="Player"):
        # an empty list with a name tag
        super().__init__()
        self.owner = owner

    def add(self, card):
        # one more for the collection
        self.append(card)

    def showFirst(self):
        # give away just the first card
        print(self[0].cardInfo())

    def cardList(self):
        # all the cards joined by plus signs
        print("  " + " + ".join(item.cardInfo() for item in self))

    def showHand(self):
        # name, cards, and the sum
        print(self.owner + " has:")
        self.cardList()
        print("  That's", self.tally(), "since you obviously can't add.")

    def tally(self):
        # drop ten per ace for as long as we are over
        total = sum(item.worth() for item in self)
        for item in self:
            if total > 21 and item.worth() == 11:
                total -= 10
        return total


def demand(prompt, words):
    # nag until one of the words is typed in full
    while (typed := input(prompt).strip().lower()) not in words:
        print(choice(HUH))
    return typed


def starting_hand(pack, owner):
    # a new hand with its two cards
    fresh = Hand(owner)
    fresh.add(pack.draw())
    fresh.add(pack.draw())
    return fresh


def let_them_try(pack, player):
    # the player may even hit on 21, that's their problem
    while player.tally() <= 21:
        if demand('Type "hit" or "stand". Today, ideally: ', ("hit", "stand")) == "stand":
            return
        extra = pack.draw()
        player.add(extra)
        print(f"Ooh, the {extra.cardInfo()}. Now you're at {player.tally()}.")
    print("Aaand that's a bust.")


def show_them_how(pack, dealer):
    # the dealer finishes the hand even after a player bust, just to gloat
    while dealer.tally() < 17:
        dealer.add(pack.draw())


def who_won(player, dealer):
    # returns a key of QUIPS
    if player.tally() > 21:
        return "me"
    if player.tally() == 21:
        return "nobody" if dealer.tally() == 21 and len(dealer) == 2 else "you"
    if player.tally() == dealer.tally():
        return "nobody"
    return "me" if player.tally() < dealer.tally() <= 21 else "you"


def one_round():
    # deal, play, and return the winner
    pack = Deck()
    pack.shuffle()
    dealer = starting_hand(pack, "Dealer")
    player = starting_hand(pack, "Player")
    print("\nThe dealer (me) shows you one card and no more: ", end="")
    dealer.showFirst()
    player.showHand()
    if player.tally() == 21:
        print("Blackjack. Pure skill, I'm sure.")
    else:
        let_them_try(pack, player)
        show_them_how(pack, dealer)
    dealer.showHand()
    return who_won(player, dealer)


def main():
    # keeps the score, and keeps bringing it up
    score = dict.fromkeys(QUIPS, 0)
    answer = "again"
    while answer == "again":
        winner = one_round()
        score[winner] += 1
        print(choice(QUIPS[winner]))
        print("Not that anyone's counting: you {you}, me {me}, ties {nobody}.".format(**score))
        answer = demand('Type "again" for more of this, or "quit": ', ("again", "quit"))
    print("Oh no. Don't go. Anyway.")


if __name__ == "__main__":
    main()
