"""Блэкджек: одна колода на всю игру, пополняется прямо во время раздачи."""

import random

SUITS = ["♠", "♣", "♥", "♦"]
COURT = ["Валет", "Дама", "Король"]
RANKS = [str(number) for number in range(2, 11)] + COURT + ["Туз"]


class card:
    """Игральная карта."""

    def __init__(self, suit, rank):
        """Запоминает масть и достоинство."""
        self.suit = suit
        self.rank = rank

    def __eq__(self, other):
        """Карты равны, если совпадают масть и достоинство."""
        return isinstance(other, card) and (self.suit, self.rank) == (other.suit, other.rank)

    def cardInfo(self):
        """Возвращает название карты."""
        return f"{self.rank} {self.suit}"


class deck:
    """Колода."""

    def __init__(self):
        """Создаёт 52 карты."""
        self.cards = [card(suit, rank) for suit in SUITS for rank in RANKS]

    def shuffle(self):
        """Тасует колоду."""
        random.shuffle(self.cards)

    def draw(self):
        """Достаёт карту из середины."""
        return self.cards.pop(len(self.cards) // 2)

    def refill(self, busy):
        """Собирает колоду заново без карт, лежащих на столе."""
        self.cards = [item for item in deck().cards if item not in busy]
        self.shuffle()


class hand:
    """Карты на руке."""

    def __init__(self, owner="Player"):
        """Создаёт пустую руку."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Добавляет карту."""
        self.cards.append(card)

    def showFirst(self):
        """Печатает только первую карту."""
        print(f"{self.owner} открывает: {self.cards[0].cardInfo()}")

    def cardList(self):
        """Печатает все карты."""
        print("; ".join(item.cardInfo() for item in self.cards))

    def showHand(self):
        """Печатает владельца, карты и очки."""
        print(self.owner, end=": ")
        self.cardList()
        print("Очки:", self.tally())

    def tally(self):
        """Считает очки."""
        plain = [item.rank for item in self.cards if item.rank != "Туз"]
        aces = len(self.cards) - len(plain)
        total = aces + sum(10 if rank in COURT else int(rank) for rank in plain)
        # за 11 может идти только один туз
        return total + 10 if aces and total <= 11 else total


class Game:
    """Одна партия из многих раздач."""

    def __init__(self):
        """Готовит колоду и счёт."""
        self.pack = deck()
        self.pack.shuffle()
        self.score = [0, 0, 0]
        self.player = self.dealer = None

    def give(self, target):
        """Выдаёт карту и сразу пополняет опустевшую колоду."""
        target.add(self.pack.draw())
        if not self.pack.cards:
            print("Колода закончилась, тасуем заново.")
            self.pack.refill(self.player.cards + self.dealer.cards)

    def deal(self):
        """Раздаёт по две карты."""
        self.player, self.dealer = hand("Игрок"), hand("Дилер")
        for target in [self.dealer, self.player] * 2:
            self.give(target)
        self.dealer.showFirst()
        self.player.showHand()

    def moves(self):
        """Ход игрока, затем ход дилера."""
        while self.player.tally() < 21 and confirm("Ещё карту?"):
            self.give(self.player)
            self.player.showHand()
        while self.player.tally() < 21 and self.dealer.tally() < 17:
            self.give(self.dealer)
        self.dealer.showHand()

    def finish(self):
        """Объявляет итог и счёт."""
        own, rival = self.player.tally(), self.dealer.tally()
        index = 2 if own == rival else int(own > 21 or own < rival <= 21)
        self.score[index] += 1
        print(["Вы выиграли!", "Вы проиграли.", "Ничья."][index])
        print("Победы: {}, поражения: {}, ничьи: {}".format(*self.score))


def confirm(question):
    """Спрашивает, пока не услышит «да» или «нет»."""
    while True:
        answer = input(question + " (да/нет): ").strip().lower()
        if answer in ("д", "да", "н", "нет"):
            return answer[0] == "д"
        print("Ответьте «да» или «нет».")


def main():
    """Запускает игру."""
    game = Game()
    while True:
        game.deal()
        game.moves()
        game.finish()
        if not confirm("Сыграем снова?"):
            break
    print("До свидания!")


if __name__ == "__main__":
    main()
