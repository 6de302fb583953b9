"""Блэкджек. Одна колода на всю игру: когда она кончается, её собирают заново."""

import random

MASTI = ["пик", "червей", "бубен", "треф"]
OCHKI = {"двойка": 2, "тройка": 3, "четвёрка": 4, "пятёрка": 5, "шестёрка": 6,
         "семёрка": 7, "восьмёрка": 8, "девятка": 9, "десятка": 10,
         "валет": 10, "дама": 10, "король": 10, "туз": 11}


class card:
    """Игральная карта."""

    def __init__(self, suit, rank):
        """Запоминает масть и достоинство."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Возвращает название, например «дама пик»."""
        return "%s %s" % (self.rank, self.suit)


class deck:
    """Колода: словарь «название -> карта», который помнит порядок."""

    def __init__(self):
        """Собирает 52 карты."""
        self.by_name = {}
        self.refill([])

    def refill(self, busy):
        """Возвращает в колоду все карты, кроме лежащих на столе."""
        everything = [card(suit, rank) for suit in MASTI for rank in OCHKI]
        self.by_name = {item.cardInfo(): item for item in everything}
        for item in busy:
            self.by_name.pop(item.cardInfo(), None)

    def shuffle(self):
        """Перемешивает колоду."""
        pairs = list(self.by_name.items())
        random.shuffle(pairs)
        self.by_name = dict(pairs)

    def draw(self):
        """Снимает последнюю карту."""
        return self.by_name.popitem()[1]


class hand:
    """Карты на руках."""

    def __init__(self, owner="Player"):
        """Создаёт пустую руку."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Берёт карту."""
        self.cards.append(card)

    def showFirst(self):
        """Печатает только первую карту."""
        print("%s открывает: %s" % (self.owner, self.cards[0].cardInfo()))

    def cardList(self):
        """Печатает все карты."""
        for item in self.cards:
            print(" —", item.cardInfo())

    def showHand(self):
        """Печатает владельца, карты и очки."""
        print(self.owner + ":")
        self.cardList()
        print("Очков: %d" % self.tally())

    def tally(self):
        """Считает очки; при переборе туз стоит 1."""
        values = [OCHKI[item.rank] for item in self.cards]
        options = [sum(values) - 10 * lowered for lowered in range(values.count(11) + 1)]
        return next((option for option in options if option <= 21), options[-1])


koloda = deck()
stol = []  # карты текущей раздачи
schet = {"Победы": 0, "Поражения": 0, "Ничьи": 0}


def give_card(receiver):
    """Выдаёт карту, при необходимости собрав колоду заново."""
    if not koloda.by_name:
        print("Колода кончилась, тасуем.")
        koloda.refill(stol)
        koloda.shuffle()
    stol.append(koloda.draw())
    receiver.add(stol[-1])


def agrees(question):
    """Ждёт ответа «да» или «нет»."""
    answer = None
    while answer not in ("да", "д", "нет", "н"):
        answer = input(question + " (да/нет): ").strip().lower()
    return answer[0] == "д"


def new_deal():
    """Убирает со стола и сдаёт по две карты."""
    stol.clear()
    player, dealer = hand("Игрок"), hand("Дилер")
    for receiver in (dealer, player, dealer, player):
        give_card(receiver)
    dealer.showFirst()
    player.showHand()
    return player, dealer


def player_move(player):
    """Игрок добирает карты."""
    while player.tally() < 21 and agrees("Ещё карту?"):
        give_card(player)
        player.showHand()


def dealer_move(dealer, player):
    """Дилер добирает до 17, если исход ещё не ясен."""
    if player.tally() < 21:
        while dealer.tally() < 17:
            give_card(dealer)
    dealer.showHand()


def find_winner(mine, theirs):
    """Объявляет исход и возвращает графу счёта."""
    if mine == theirs:
        print("Ничья.")
        return "Ничьи"
    if mine > 21 or 21 >= theirs > mine:
        print("Перебор! Вы проиграли." if mine > 21 else "Выиграл дилер.")
        return "Поражения"
    print("Вы выиграли!")
    return "Победы"


def main():
    """Главный цикл игры."""
    koloda.shuffle()
    while True:
        player, dealer = new_deal()
        player_move(player)
        dealer_move(dealer, player)
        schet[find_winner(player.tally(), dealer.tally())] += 1
        print(", ".join("%s — %d" % line for line in schet.items()))
        if not agrees("Сыграем снова?"):
            break


if __name__ == "__main__":
    main()
