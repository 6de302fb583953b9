# Práctica: Blackjack (veintiuno)
import random

palos = ['Corazones', 'Diamantes', 'Tréboles', 'Picas']
valores = ['As', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K']

class card:
	def __init__(self, suit, rank):
		'''Guarda palo y valor'''
		self.palo = suit
		self.valor = rank

	def cardInfo(self):
		'''Devuelve el texto de la carta'''
		return '%s de %s' % (self.valor, self.palo)

class deck:
	def __init__(self):
		'''Crea la baraja'''
		self.cartas = [card(p, v) for p in palos for v in valores]

	def shuffle(self):
		'''Mezcla la baraja'''
		random.shuffle(self.cartas)

	def robar(self):
		'''Saca una carta de la baraja'''
		return self.cartas.pop()

class hand:
	def __init__(self, owner='Player'):
		'''Mano vacía'''
		self.nombre = owner
		self.cartas = []

	def add(self, card):
		'''Mete una carta en la mano'''
		self.cartas.append(card)

	def showFirst(self):
		'''Enseña la primera'''
		print('Carta visible del crupier:', self.cartas[0].cardInfo())

	def cardList(self):
		'''Enseña todas'''
		print(' / '.join([c.cardInfo() for c in self.cartas]))

	def showHand(self):
		'''Enseña nombre, cartas y puntos'''
		print(self.nombre + ':', end=' ')
		self.cardList()
		print('Suma:', self.puntos())

	def puntos(self):
		'''Suma los puntos'''
		suma = 0
		for c in self.cartas:
			if c.valor == 'As':
				suma += 1
			elif c.valor in 'JQK':
				suma += 10
			else:
				suma += int(c.valor)
		if 'As' in [c.valor for c in self.cartas] and suma <= 11:
			suma += 10
		return suma

def repartir():
	baraja = deck()
	baraja.shuffle
	jugador = hand('Jugador')
	crupier = hand('Crupier')
	for i in range(2):
		jugador.add(baraja.robar())
		crupier.add(baraja.robar())
	return baraja, jugador, crupier

def jugar():
	baraja, jugador, crupier = repartir()
	crupier.showFirst()
	jugador.showHand()
	if jugador.puntos() == 21:
		crupier.showHand()
		if crupier.puntos() == 21:
			return 'empate'
		return 'gana'
	while input('¿(P)edir carta o (Q)uedarse? ').lower() == 'p':
		jugador.add(baraja.robar())
		jugador.showHand()
		if jugador.puntos() > 21:
			print('¡Te pasaste!')
			return 'pierde'
		if jugador.puntos() == 21:
			return 'gana'
	while crupier.puntos() < 17:
		crupier.add(baraja.robar())
	crupier.showHand()
	# para ganar hay que superar al crupier
	if crupier.puntos() > 21 or jugador.puntos() > crupier.puntos():
		return 'gana'
	else:
		return 'pierde'

def main():
	ganadas = perdidas = empates = 0
	otra = 's'
	while otra != 'n':
		r = jugar()
		if r == 'gana':
			print('¡Ganaste!')
			ganadas += 1
		elif r == 'pierde':
			print('Perdiste :(')
			perdidas += 1
		else:
			print('Empate')
			empates += 1
		print('Ganadas:', ganadas, 'Perdidas:', perdidas, 'Empates:', empates)
		otra = input('¿Otra ronda? (s/n) ').lower()

if __name__ == '__main__':
	main()
