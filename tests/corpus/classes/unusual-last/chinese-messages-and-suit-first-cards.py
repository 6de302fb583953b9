"""Blackjack against the dealer, at the console."""

import collections
import random

SUITS = ["黑桃", "红心", "方块", "梅花"]
RANKS = "A 2 3 4 5 6 7 8 9 10 J Q K".split()


class card:
    """A card with a short label."""

    def __init__(self, suit, rank):
        """Keep both halves of the label."""
        self.rank = rank
        self.suit = suit

    def cardInfo(self):
        """先花色，后点数."""
        return f"{self.suit}{self.rank}"

    def points(self):
        """Give the lowest value this card can have."""
        if self.rank in ("J", "Q", "K"):
            return 10
        return 1 if self.rank == "A" else int(self.rank)


class deck:
    """A full pack."""

    def __init__(self):
        """Make every rank in every suit."""
        self.cards = [card(suit, rank) for suit in SUITS for rank in RANKS]

    def shuffle(self):
        """Mix the pack."""
        random.shuffle(self.cards)

    def draw(self):
        """Take off the top card and return it."""
        return self.cards.pop()


class hand:
    """Somebody's cards."""

    def __init__(self, owner="Player"):
        """Note whose empty hand this is."""
        self.cards = []
        self.owner = owner

    def add(self, card):
        """Put the card at the end."""
        self.cards += [card]

    def showFirst(self):
        """只显示第一张牌."""
        print(f"{self.owner}的明牌：{self.cards[0].cardInfo()}")

    def cardList(self):
        """List the cards down the screen."""
        for item in self.cards:
            print("  " + item.cardInfo())

    def showHand(self):
        """显示名字、手牌和点数."""
        print(f"{self.owner}的手牌：")
        self.cardList()
        print(f"共{self.tally()}点")

    def tally(self):
        """Count aces high, then lower them as needed."""
        aces = sum(item.points() == 1 for item in self.cards)
        total = sum(item.points() for item in self.cards) + 10 * aces
        while total > 21 and aces:
            total -= 10  # this ace drops from 11 to 1
            aces -= 1
        return total


def show_table(player, dealer):
    """Show what the player is allowed to see."""
    dealer.showFirst()
    player.showHand()


def wants_card():
    """问玩家是否要牌."""
    return choose("要牌请按1，停牌请按0：")


def player_turn(pack, player):
    """Let the player take cards."""
    while player.tally() < 21 and wants_card():
        player.add(pack.draw())
        player.showHand()


def natural(held):
    """Tell whether a hand is 21 on two cards."""
    return len(held.cards) == 2 and held.tally() == 21


def choose(question):
    """一直问到输入1或0为止."""
    while (answer := input(question).strip()) not in ("1", "0"):
        print("输入无效。")
    return answer == "1"


def strength(held):
    """Rank a hand: bust is lowest and two-card 21 highest."""
    if held.tally() > 21:
        return 0
    return 22 if natural(held) else held.tally()


def judge(player, dealer):
    """Compare the two hands."""
    if strength(player) == 0 or strength(player) < strength(dealer):
        return "loss"
    return "win" if strength(player) > strength(dealer) else "draw"


def play_round():
    """玩一局，返回结果."""
    pack, player, dealer = deck(), hand("玩家"), hand("庄家")
    pack.shuffle()
    for side in (dealer, player, dealer, player):
        side.add(pack.draw())
    show_table(player, dealer)
    player_turn(pack, player)
    while dealer.tally() < 17:
        dealer.add(pack.draw())
    dealer.showHand()
    return judge(player, dealer)


def main():
    """记分并询问是否继续."""
    score = collections.Counter()
    while not score or choose("再来一局请按1，退出请按0："):
        result = play_round()
        score[result] += 1
        print({"win": "你赢了！", "loss": "你输了。", "draw": "平局。"}[result])
        print(f"战绩：{score['win']}胜{score['loss']}负{score['draw']}平")


if __name__ == "__main__":
    main()
