order: 4
game: Combat Hex
sources:
  - title: Incursion en Mordor
    note:
      fr: Scénario pour Le Seigneur des anneaux (Combat Hex), un jeu de Sabertooth Games. Le document ne nomme pas son auteur.
      en: A scenario for The Lord of the Rings (Combat Hex), a game by Sabertooth Games. The document does not name its author.
# No table or unit: the game is played on printed boards and measured in spaces.
rounds: 5
control: none
army: {unit: points}
sides:
  good: {fr: Bien, en: Good}
  evil: {fr: Mal, en: Evil}
tracks:
  pv: {label: {fr: PV, en: VP}}
